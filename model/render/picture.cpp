#include "render/picture.h"

#include "rig/limits.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace tendril {
namespace {

constexpr int svgSide = 1024; // pixels

struct Decoded {
    QImage image;
    std::string format;
};

Result<Decoded> decodeSvg(const QByteArray& bytes) {
    QSvgRenderer svg;
    if (!bytes.contains("<svg") || !svg.load(bytes) || svg.viewBoxF().isEmpty())
        return failure(say("it is not a PNG, JPEG, WebP or SVG picture, or it is damaged"));
    const QSize size = svg.viewBoxF().size().scaled(svgSide, svgSide, Qt::KeepAspectRatio).toSize();
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    painter.end();
    return Decoded{image, "svg"};
}

bool isRaster(const QByteArray& format) {
    return format == "png" || format == "jpeg" || format == "webp";
}

Result<Decoded> decode(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const std::string format = reader.format().toStdString();
    if (!isRaster(reader.format()))
        return decodeSvg(bytes);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::imageSide ||
        qint64{size.width()} * size.height() > limits::imagePixels)
        return failure(say("it is %1 x %2 pixels, and a picture may have %3 on a side and %4 megapixels in all",
                           size.width(), size.height(), limits::imageSide, limits::imagePixels >> 20));
    const QImage image = reader.read();
    if (image.isNull())
        return failure(say("the %1 picture is damaged or cut short", format));
    return Decoded{image.convertToFormat(QImage::Format_ARGB32_Premultiplied), format};
}

ImageDirection taperOf(const QImage& image) {
    const bool wide = image.width() >= image.height();
    const QImage ends = image.scaled(wide ? 2 : 1, wide ? 1 : 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const bool reversed = qAlpha(ends.pixel(ends.rect().bottomRight())) > qAlpha(ends.pixel(0, 0)) * 1.05 + 1;
    if (wide)
        return reversed ? ImageDirection::Left : ImageDirection::Right;
    return reversed ? ImageDirection::Up : ImageDirection::Down;
}

} // namespace

Result<std::shared_ptr<const ImageFile>> imageFileOf(const QByteArray& bytes) {
    return decode(bytes).map([&bytes](const Decoded& decoded) {
        const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
        return std::make_shared<const ImageFile>(ImageFile{bytes.toStdString(), decoded.format, hash.toStdString(),
                                                           decoded.image.width(), decoded.image.height(),
                                                           taperOf(decoded.image)});
    });
}

double pixelCountOf(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = isRaster(reader.format()) ? reader.size() : QSize(svgSide, svgSide);
    return static_cast<double>(size.width()) * size.height();
}

QImage decodePicture(const ImageFile& file) {
    return decode(QByteArray::fromStdString(file.bytes)).value_or(Decoded()).image;
}

} // namespace tendril
