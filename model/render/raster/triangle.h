#pragma once

#include <array>
#include <cstdint>

namespace tendril::raster {

/// A value that changes evenly across a triangle.
struct Plane {
    float atTop = 0;
    float perX = 0;
    float perY = 0;
};

/// A triangle's side. It starts at its upper end, so that both triangles on it compute the very same crossings.
struct TriangleSide {
    float x = 0;
    float y = 0;
    float slope = 0;
};

struct Level {
    const std::uint32_t* texels = nullptr;
    int width = 0;
    int height = 0;
    int stride = 0;
    float lengthX = 0; ///< `lengthX` and `lengthY` are the width and height in 256ths of a texel
    float lengthY = 0;
    bool isPlain = false; ///< it does not repeat, and has at least two texels each way
};

/// All that filling one triangle needs, in plain numbers. Lengths are in pixels.
struct Triangle {
    std::uint32_t* pixels = nullptr;
    int width = 0;
    int stride = 0;
    int firstRow = 0;
    int endRow = 0;
    TriangleSide whole; ///< from the top corner to the bottom one
    TriangleSide upper; ///< `upper` and `lower` meet at the middle corner
    TriangleSide lower;

    std::array<Plane, 4> color; ///< premultiplied, 0 to 255: blue, red, green, alpha
    bool isFlat = false;        ///< its colour is the same everywhere
    bool isWhite = false;
    std::uint32_t flash = 0; ///< ARGB, not premultiplied

    Plane u;
    Plane v;
    const Level* fine = nullptr;   ///< the mipmap level to sample; null if there is no picture
    const Level* coarse = nullptr; ///< the next level, blended in by `coarseShare`; null if unused
    int coarseShare = 0;           ///< of 256
    bool repeatsInX = false;
    bool repeatsInY = false;
    bool nearest = false;
};

/// Only for a processor with AVX2.
void fillInEights(const Triangle& triangle);

} // namespace tendril::raster
