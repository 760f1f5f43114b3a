#pragma once

#include "import/unity/material.h"
#include "rig/part.h"

namespace tendril::unity {

/// Gives a chain a LineRenderer's width, colours and ends.
void takeLineLook(Chain& chain, const QJsonObject& renderer);

/// Paints the chain as its material does; call takeLineLook() first. If the texture cannot be read, this fails, but the
/// rest of the material is still applied.
Result<> takeSurface(Chain& chain, const QJsonObject& renderer, const MaterialEffect& surface, Textures& textures);

} // namespace tendril::unity
