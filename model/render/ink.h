#pragma once

#include "base/image.h"
#include "runtime/maths/vector.h"

namespace tendril {

/// Whether a picture can be seen at a texture coordinate. It keeps small copies of the last few that it was asked
/// about.
bool hasInkAt(const ImageFile& picture, const runtime::Vec2f& uv);

} // namespace tendril
