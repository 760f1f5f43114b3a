#pragma once

#include "render/camera.h"
#include "render/texture.h"
#include "skin/shape.h"

#include <QCache>
#include <QColor>

namespace tendril {

inline QColor toQColor(const Color& color) {
    return {color.red, color.green, color.blue, color.alpha};
}

inline Color fromQColor(const QColor& color) {
    return {toChannel(color.red()), toChannel(color.green()), toChannel(color.blue()), toChannel(color.alpha())};
}

/// Draws shapes for the viewport and for every picture export, with no GPU or display. Use one for each thread.
class Renderer {
public:
    /// `target` is premultiplied or opaque, and of the camera's size.
    void draw(const std::vector<Shape>& shapes, const Camera& camera, QImage& target);
    QImage picture(const std::vector<Shape>& shapes, const Camera& camera, const Color& background = {0, 0, 0, 0});

private:
    const Texture* textureOf(const ImageFile& file);

    QCache<QString, Texture> textures_{qsizetype{512} << 20}; ///< by hash; the cost is bytes
};

} // namespace tendril
