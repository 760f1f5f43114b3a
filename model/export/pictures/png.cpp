#include "export/pictures/png.h"

#include <array>
#include <vector>

namespace tendril {
namespace {

/// Colours the clear neighbours of the pixels in `edge`, and replaces `edge` with those neighbours.
void bleedOnce(QImage& image, std::vector<QPoint>& edge) {
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const auto at = [&](const QPoint& point) -> QRgb& {
        return pixels[qsizetype{point.y()} * image.width() + point.x()];
    };
    const std::array<QPoint, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const QRect all = image.rect();
    // Alpha is the highest byte, so the greatest neighbour is the most opaque.
    std::vector<std::pair<QRgb, QPoint>> bled;
    for (const QPoint& inked : edge)
        for (const QPoint& way : ways)
            if (all.contains(inked + way) && at(inked + way) == 0)
                bled.emplace_back(at(inked), inked + way);
    edge.clear();
    for (const auto& [color, point] : bled) {
        if (at(point) == 0)
            edge.push_back(point);
        at(point) = std::max(at(point), color);
    }
    for (const QPoint& point : edge)
        at(point) &= RGB_MASK;
    std::erase_if(edge, [&](const QPoint& point) { return at(point) == 0; });
}

/// The ink that touches a clear pixel.
std::vector<QPoint> edgeOfInk(const QImage& image) {
    std::vector<QPoint> edge;
    const int last = image.width() - 1;
    const auto rowAt = [&image](int y) {
        return reinterpret_cast<const QRgb*>(image.constScanLine(std::clamp(y, 0, image.height() - 1)));
    };
    for (int y = 0; y < image.height(); ++y) {
        const QRgb* row = rowAt(y);
        const QRgb* above = rowAt(y - 1);
        const QRgb* below = rowAt(y + 1);
        for (int x = 0; x <= last; ++x)
            if (row[x] != 0 && std::min({row[std::max(x - 1, 0)], row[std::min(x + 1, last)], above[x], below[x]}) == 0)
                edge.emplace_back(x, y);
    }
    return edge;
}

} // namespace

QImage withColorBled(QImage image, int reach) {
    QImage straight = withStraightAlpha(std::move(image));
    std::vector<QPoint> edge = edgeOfInk(straight);
    for (int ring = 0; ring < reach; ++ring)
        bleedOnce(straight, edge);
    return straight;
}

QByteArray texturePng(const QImage& picture) {
    return encodePng(withColorBled(picture, 8));
}

} // namespace tendril
