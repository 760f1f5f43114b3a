#include "io/png_file.h"

#include "image/memory.h"

#include <QImageReader>

#include <png.h>
#include <zlib.h>

#include <string>

namespace tendril {
namespace {

constexpr auto markKey = "Software";
constexpr auto mark = "Tendril";

void appendPng(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<QByteArray*>(png_get_io_ptr(png))
        ->append(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(count));
}

} // namespace

QImage withStraightAlpha(QImage image) {
    static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "alpha is then the highest byte of a pixel in both formats");
    if (image.format() == QImage::Format_ARGB32)
        return image;
    return allocated(std::move(image).convertToFormat(QImage::Format_RGBA8888));
}

// Through libpng, because Qt's writer tries every filter on every row, which takes most of its time.
QByteArray encodePng(const QImage& image, PngEffort effort) {
    const QImage straight = withStraightAlpha(image);
    QByteArray bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &bytes, appendPng, nullptr);
    png_set_IHDR(png, info, straight.width(), straight.height(), 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    std::string key = markKey;
    std::string value = mark;
    const png_text text{PNG_TEXT_COMPRESSION_NONE, key.data(), value.data(), value.size()};
    png_set_text(png, info, &text, 1);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_set_compression_level(png, 4);
    png_set_compression_buffer_size(png, 1 << 17); // fewer and larger chunks are quicker to write
    if (effort == PngEffort::Least)
        png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    if (straight.format() == QImage::Format_ARGB32)
        png_set_bgr(png);
    for (int y = 0; y < straight.height(); ++y)
        png_write_row(png, straight.constScanLine(y));
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

bool isOurPng(const QString& path) {
    return QImageReader(path, "png").text(markKey) == mark;
}

} // namespace tendril
