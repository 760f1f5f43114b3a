#pragma once

#include "import/unity/textures.h"

namespace tendril::unity {

/// What a material and its shader do to a renderer. The defaults are those of Unity's sprite material.
struct MaterialEffect {
    bool takesRendererColor = true; ///< a line's gradient, or a sprite's colour
    Color tint;
    Opacity opacity = Opacity::Blend;
    double cutoff = 0.5;
    const UnityTexture* texture = nullptr;
    Vec2 tiling = Vec2::Ones();
    Vec2 offset = Vec2::Zero();
    std::vector<std::string> doubts = {}; ///< why the renderer may look different in Unity
};

Result<MaterialEffect> surfaceOf(const QJsonObject& renderer, Assets& assets, Textures& textures);

} // namespace tendril::unity
