#include "io/palette_file.h"

#include "base/id.h"
#include "base/limits.h"
#include "io/files.h"
#include "io/png_file.h"
#include "render/memory.h"
#include "render/picture.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tendril {
namespace {

constexpr int mostPaletteColors = 1024;

class PaletteColors {
public:
    void add(QRgb color) {
        if (!isOverfull() && !seen_.contains(color)) {
            seen_.insert(color);
            colors_.push_back(color);
        }
    }

    bool isOverfull() const { return countOf(colors_) > mostPaletteColors; }

    Result<std::vector<QRgb>> all() const {
        if (colors_.empty())
            return failure(say("the palette has no colours"));
        if (isOverfull())
            return failure(say("it has more than %1 colours, which is too many for a palette", mostPaletteColors));
        return colors_;
    }

private:
    std::vector<QRgb> colors_;
    QSet<QRgb> seen_;
};

Result<std::vector<QRgb>> parsePalette(const QString& text) {
    static const QRegularExpression lineBreak(R"(\r\n|\r|\n)");
    static const QRegularExpression hex(R"(^(?:#|0x)?(?:[fF]{2})?([0-9a-fA-F]{6})$)");
    static const QRegularExpression channels(R"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(\s|$))");
    static const QRegularExpression gimpRemark("^(GIMP Palette|Name:|Columns:|Channels:|#)");
    const bool isGimp = text.trimmed().startsWith("GIMP Palette");
    const QStringList lines = text.split(lineBreak);
    PaletteColors colors;
    for (int index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith(';') || (isGimp && line.contains(gimpRemark)))
            continue;
        const QRegularExpressionMatch match = (isGimp ? channels : hex).match(line);
        const auto channel = [&match](int which) { return match.captured(which).toInt(); };
        if (!match.hasMatch() || (isGimp && std::max({channel(1), channel(2), channel(3)}) > 255))
            return failure(say("line %1 is not a colour such as %2", index + 1, isGimp ? "255 128 0" : "ff8000"));
        colors.add(isGimp ? qRgb(channel(1), channel(2), channel(3))
                          : 0xff000000U | match.captured(1).toUInt(nullptr, 16));
    }
    return colors.all();
}

Result<std::vector<QRgb>> paletteColorsIn(const QByteArray& bytes) {
    if (isPicture(bytes))
        return imageFileOf(bytes).and_then([](const auto& file) { return paletteColorsOf(*file); });
    return parsePalette(QString::fromUtf8(asUtf8(bytes)));
}

} // namespace

Result<std::vector<QRgb>> paletteColorsOf(const ImageFile& picture) {
    const QImage pixels = allocated(decodePicture(picture).convertToFormat(QImage::Format_ARGB32));
    PaletteColors colors;
    for (int y = 0; y < pixels.height() && !colors.isOverfull(); ++y)
        for (int x = 0; x < pixels.width(); ++x)
            if (const QRgb pixel = pixels.pixel(x, y); qAlpha(pixel) >= 128)
                colors.add(pixel | 0xff000000U);
    return colors.all();
}

Result<Image> readPalette(const QString& path) {
    return readFile(path, limits::imageBytes).and_then([&path](const QByteArray& bytes) -> Result<Image> {
        const auto colors = withinMemory([&bytes] { return paletteColorsIn(bytes); });
        if (!colors)
            return fileFailure(path, colors.error());
        const QImage row(reinterpret_cast<const uchar*>(colors->data()), countOf(*colors), 1, QImage::Format_ARGB32);
        return imageFileOf(encodePng(row)).map([&path](const auto& file) {
            return Image{file, QDir::cleanPath(QFileInfo(path).absoluteFilePath()).toStdString()};
        });
    });
}

} // namespace tendril
