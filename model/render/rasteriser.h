#pragma once

#include "render/texture.h"
#include "rig/geometry.h"

namespace tendril {

struct Corner {
    Vec2f position; ///< pixels
    Vec2f uv;
    Eigen::Array4f color; ///< premultiplied, 0 to 255: blue, red, green, alpha
};

struct Fill {
    const Texture* texture = nullptr; ///< multiplied by the corners' colours
    bool repeatsInX = false;
    bool repeatsInY = false;
    bool nearest = false; ///< takes one texel for each pixel
};

/// Blends triangles onto a premultiplied image. A pixel belongs to the triangle that holds its centre, so triangles
/// that share an edge leave no gap and blend nothing twice. It does no anti-aliasing of its own.
class Rasteriser {
public:
    /// It draws only every `shares`-th stripe of rows, starting with `share`, so that several can work on one image.
    Rasteriser(QImage& target, int share, int shares);

    void draw(const Corner& a, const Corner& b, const Corner& c, const Fill& fill);

private:
    std::uint32_t* pixels_;
    int width_;
    int height_;
    qsizetype stride_; ///< pixels
    std::vector<char> ownsRow_;
};

} // namespace tendril
