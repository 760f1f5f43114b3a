#pragma once

#include "rig/piece.h"

namespace tendril {

/// Shows a keyed picture on a head or a part. A painted one stays painted, with a skin that fits the new picture, so
/// that the picture is the same way up as the one that it replaces. `isRibbon` is true for a chain or a leg.
void showKeyedPicture(Appearance& appearance, bool isRibbon, const Image& picture);

} // namespace tendril
