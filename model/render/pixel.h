#pragma once

#include <cstdint>
#include <initializer_list>

/// Arithmetic on all four channels of a premultiplied pixel at once.
namespace tendril::pixel {

/// Blue, red, green and alpha from the low end, each in 16 bits so that a product has room.
using Wide = std::uint64_t;

constexpr Wide lowBytes = 0x00ff00ff00ff00ff;
constexpr Wide halves = 0x0080008000800080;
constexpr Wide white = lowBytes;

inline Wide widen(std::uint32_t argb) {
    return (argb | Wide{argb} << 24U) & lowBytes;
}

inline std::uint32_t narrow(Wide color) {
    return static_cast<std::uint32_t>(color | color >> 24U);
}

inline unsigned alphaOf(Wide color) {
    return static_cast<unsigned>(color >> 48U);
}

/// `share` runs from 0 to 256.
inline Wide mix(Wide from, Wide to, unsigned share) {
    return (from * (256 - share) + to * share + halves) >> 8U & lowBytes;
}

inline Wide dividedBy255(Wide products) {
    const Wide rounded = products + halves;
    return (rounded + (rounded >> 8U & lowBytes)) >> 8U & lowBytes;
}

inline Wide multiply(Wide a, Wide b) {
    Wide products = 0;
    for (const unsigned shift : {0U, 16U, 32U, 48U})
        products |= (a & Wide{0xff} << shift) * (b >> shift & 0xffU);
    return dividedBy255(products);
}

inline void drawOver(std::uint32_t& target, Wide color) {
    if (const unsigned alpha = alphaOf(color); alpha == 255)
        target = narrow(color);
    else if (alpha > 0)
        target = narrow(color + dividedBy255(widen(target) * (255 - alpha)));
}

} // namespace tendril::pixel
