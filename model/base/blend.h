#pragma once

#include <array>

namespace tendril {

/// How a paint program mixes a layer's colours with those under it.
enum class Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Add,
    Subtract,
    Divide,
    LinearBurn,
    LinearLight,
    PinLight,
};
inline constexpr auto blendNames = std::to_array(
    {"normal",    "multiply",  "screen",     "overlay",    "darken",      "lighten",    "colorDodge", "colorBurn",
     "hardLight", "softLight", "difference", "exclusion",  "hue",         "saturation", "color",      "luminosity",
     "add",       "subtract",  "divide",     "linearBurn", "linearLight", "pinLight"});

} // namespace tendril
