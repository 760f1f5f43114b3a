#include "export/pictures/png.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>

#include <vector>

namespace tendril {
namespace {

constexpr auto markKey = "Software";
constexpr auto mark = "Tendril";

void bleedOnce(QImage& image) {
    const int width = image.width();
    const int height = image.height();
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::vector<std::pair<QRgb*, QRgb>> bled;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            QRgb* pixel = pixels + qsizetype{y} * width + x;
            if (*pixel != 0)
                continue;
            // Alpha is the highest byte, so the greatest neighbour is the most opaque.
            const QRgb nearest = std::max({x > 0 ? pixel[-1] : 0, x + 1 < width ? pixel[1] : 0,
                                           y > 0 ? pixel[-width] : 0, y + 1 < height ? pixel[width] : 0});
            if (nearest != 0)
                bled.emplace_back(pixel, nearest & RGB_MASK);
        }
    }
    for (const auto& [pixel, color] : bled)
        *pixel = color;
}

} // namespace

QByteArray encodePng(QImage image) {
    // A new image takes its resolution from the screen, which must not reach the file.
    image.setDotsPerMeterX(2835);
    image.setDotsPerMeterY(2835);
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setText(markKey, mark);
    writer.setCompression(35); // zlib's level 3: far quicker than the default on flat art, and little larger
    writer.write(image);
    return buffer.data();
}

bool isOurPng(const QString& path) {
    return QImageReader(path, "png").text(markKey) == mark;
}

QImage withColorBled(const QImage& image, int reach) {
    QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    for (int ring = 0; ring < reach; ++ring)
        bleedOnce(straight);
    return straight;
}

QByteArray texturePng(QImage picture) {
    picture.setColorSpace({});
    return encodePng(withColorBled(picture, 8));
}

} // namespace tendril
