#pragma once

#include <QImage>

#include <vector>

namespace tendril {

/// A premultiplied picture at its full size, and then at each half of the last, down to one pixel.
struct Texture {
    std::vector<QImage> levels;

    explicit Texture(const QImage& picture) : levels{picture} {
        while (levels.back().width() > 1 || levels.back().height() > 1) {
            const QSize half((levels.back().width() + 1) / 2, (levels.back().height() + 1) / 2);
            // From the original each time, so that rounding does not build up.
            levels.push_back(picture.scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }
};

} // namespace tendril
