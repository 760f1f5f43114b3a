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
};

/// Blends triangles onto a premultiplied image. A pixel belongs to the triangle that holds its centre, so triangles
/// that share an edge leave no gap and blend nothing twice. It does no anti-aliasing of its own.
class Rasteriser {
public:
    explicit Rasteriser(QImage& target);

    void draw(const Corner& a, const Corner& b, const Corner& c, const Fill& fill);

private:
    std::uint32_t* pixels_;
    int width_;
    int height_;
    qsizetype stride_; ///< pixels
};

} // namespace tendril
