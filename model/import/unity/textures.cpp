#include "import/unity/textures.h"

#include "base/limits.h"
#include "image/memory.h"
#include "image/picture.h"
#include "io/files.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QJsonArray>
#include <QtEndian>

namespace tendril::unity {
namespace {

/// The size of a picture that cannot be decoded. Qt has no reader for Photoshop's files.
QSize sizeInHeader(const QString& path, const QByteArray& header) {
    if (header.startsWith("8BPS") && header.size() >= 22)
        return {qFromBigEndian<qint32>(header.constData() + 18), qFromBigEndian<qint32>(header.constData() + 14)};
    return QImageReader(path).size();
}

Wrap wrapOf(const QJsonValue& settings, const char* axis) {
    const double mode = numberOf(settings[axis], numberOf(settings["wrapMode"]));
    return mode > 0 && mode < 4 ? static_cast<Wrap>(static_cast<int>(mode)) : Wrap::Repeat;
}

UnityTexture readTexture(const QString& path) {
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(64) : QByteArray();
    UnityTexture texture{readImage(path)};
    if (isLfsPointer(header))
        texture.image = fileFailure(path, say("this is a Git LFS pointer, not the asset itself; run `git lfs pull`"));
    const auto meta = readText(path + ".meta", limits::unityBytes).and_then(parseYaml);
    if (!meta)
        return {fileFailure(path + ".meta", meta.error())};
    // Importers from packages, for layered and vector files, lay their sprites out in ways of their own.
    if (!meta->contains("ScriptedImporter"))
        texture.size =
            texture.image ? QSize(texture.image->file->width, texture.image->file->height) : sizeInHeader(path, header);
    if (texture.image && numberOf(meta->value("ScriptedImporter")["mosaicLayers"]) == 1)
        texture.image =
            fileFailure(path, say("Unity makes a sprite of each of its layers; open the file itself to rig it"));
    texture.importer = meta->value("TextureImporter").toObject();
    const QJsonValue settings = texture.importer.value("textureSettings");
    texture.filter = numberOf(settings["filterMode"], 1) == 0 ? ImageFilter::Nearest : ImageFilter::Smooth;
    texture.wrap = {wrapOf(settings, "wrapU"), wrapOf(settings, "wrapV")};
    return texture;
}

double wrapped(double place, Wrap wrap) {
    switch (wrap) {
    case Wrap::Repeat:
        return place - std::floor(place);
    case Wrap::Mirror:
        return std::abs(place - 2 * std::round(place / 2));
    case Wrap::MirrorOnce:
        return std::abs(place);
    case Wrap::Clamp:
        break;
    }
    return place;
}

/// For each pixel along one side of a view, the texel that it shows.
std::vector<int> texelsAlong(double start, double extent, int texels, Wrap wrap) {
    const auto isWhole = [texels](double share) { return std::abs(std::remainder(share * texels, 1.0)) < 1e-3; };
    // A view that cuts through texels needs finer pixels than they are.
    const double fineness = isWhole(start) && isWhole(extent) ? 1 : std::max(256 / texels, 1);
    const double wanted = std::round(std::abs(extent) * texels * fineness);
    std::vector<int> shown(static_cast<std::size_t>(std::clamp<double>(wanted, 1, std::max(texels, 2048))));
    for (int pixel = 0; pixel < countOf(shown); ++pixel) {
        const double place = wrapped(start + extent * (pixel + 0.5) / countOf(shown), wrap);
        shown[pixel] = static_cast<int>(std::clamp(place * texels, 0.0, texels - 1.0));
    }
    return shown;
}

/// Not premultiplied: a shader that ignores alpha shows the colours under clear pixels.
QImage straightPixels(const ImageFile& file, Opacity opacity) {
    const QImage stored = opacity == Opacity::Blend
                              ? QImage()
                              : QImage::fromData(QByteArray::fromStdString(file.bytes), file.format.c_str());
    return (stored.isNull() ? decodePicture(file) : stored).convertToFormat(QImage::Format_ARGB32);
}

Result<Image> drawView(const UnityTexture& texture, const TextureView& view) {
    const QImage source = straightPixels(*texture.image->file, view.opacity);
    if (source.isNull())
        return failure(say("there is not enough memory for its picture"));
    const auto columns = texelsAlong(view.start.x(), view.extent.x(), source.width(), texture.wrap[0]);
    const auto rows = texelsAlong(view.start.y(), view.extent.y(), source.height(), texture.wrap[1]);
    QImage drawn = allocated(QImage(countOf(columns), countOf(rows), QImage::Format_ARGB32));
    for (int row = 0; row < drawn.height(); ++row) {
        const auto* from = reinterpret_cast<const QRgb*>(source.constScanLine(source.height() - 1 - rows[row]));
        auto* to = reinterpret_cast<QRgb*>(drawn.scanLine(drawn.height() - 1 - row));
        std::ranges::transform(columns, to, [&](int column) -> QRgb {
            if (view.opacity == Opacity::Blend)
                return from[column];
            const bool isCutOut = view.opacity == Opacity::Cutout && qAlpha(from[column]) < 255 * view.cutoff;
            return isCutOut ? 0 : from[column] | qRgba(0, 0, 0, 255);
        });
    }
    if (drawn == source)
        return texture.image;
    QBuffer png;
    drawn.save(&png, "png");
    return imageFileOf(png.data()).map([](const auto& file) { return Image{file}; });
}

Vec2 pivotOf(const QJsonValue& alignment, const QJsonValue& custom) {
    static const std::array<Vec2, 9> named{
        {{0.5, 0.5}, {0, 1}, {0.5, 1}, {1, 1}, {0, 0.5}, {1, 0.5}, {0, 0}, {0.5, 0}, {1, 0}}};
    const double index = numberOf(alignment);
    return index >= 0 && index < 9 ? named[static_cast<int>(index)] : pairOf(custom, 0.5);
}

/// Files from different years tie a slice to its id in different ways.
QJsonValue sliceOf(const QJsonValue& importer, qint64 id) {
    const QString key = QString::number(id);
    QString name = importer["fileIDToRecycleName"][key].toString();
    for (const QJsonValue entry : importer["internalIDToNameTable"].toArray())
        name = entry["first"]["213"] == key ? entry["second"].toString() : name;
    const QJsonArray slices = importer["spriteSheet"]["sprites"].toArray();
    for (const QJsonValue slice : slices)
        if (slice["internalID"] == key || (!name.isEmpty() && slice["name"] == name))
            return slice;
    return id >= 21300000 ? slices.at((id - 21300000) / 2) : QJsonValue();
}

} // namespace

const UnityTexture& Textures::of(const QJsonValue& reference) {
    const QString guid = reference["guid"].toString();
    if (!textures_.contains(guid)) {
        const QString path = assets_.pathOf(reference);
        const std::string absence = isUnitysOwn(reference) ? say("it is one of Unity's own")
                                                           : say("it is not in a Unity project round this file");
        textures_.emplace(guid, path.isEmpty() ? UnityTexture{failure(absence)} : readTexture(path));
    }
    return textures_.at(guid);
}

Result<Image> Textures::redrawn(const UnityTexture& texture, const TextureView& view) {
    if (!texture.image || (view.start.isZero() && view.extent.isOnes() && view.opacity == Opacity::Blend))
        return texture.image;
    const std::pair key(&texture, std::array{view.start.x(), view.start.y(), view.extent.x(), view.extent.y(),
                                             static_cast<double>(view.opacity), view.cutoff});
    if (!redrawn_.contains(key))
        redrawn_.emplace(key, drawView(texture, view));
    return redrawn_.at(key);
}

std::optional<UnitySprite> spriteOf(const UnityTexture& texture, qint64 fileId) {
    const QJsonValue importer = texture.importer;
    const Vec2 whole(texture.size.width(), texture.size.height());
    Vec2 pixels = whole;
    UnitySprite sprite{{}, {}, pivotOf(importer["alignment"], importer["spritePivot"])};
    if (numberOf(importer["spriteMode"]) == 2) {
        const QJsonValue slice = sliceOf(importer, fileId);
        pixels = {numberOf(slice["rect"]["width"]), numberOf(slice["rect"]["height"])};
        if (pixels.minCoeff() <= 0)
            return std::nullopt;
        sprite.pivot = pivotOf(slice["alignment"], slice["pivot"]);
        if (!texture.size.isEmpty())
            sprite.view = {pairOf(slice["rect"], 0).cwiseQuotient(whole), pixels.cwiseQuotient(whole)};
    }
    if (pixels.minCoeff() > 0)
        sprite.size = pixels / std::max(numberOf(importer["spritePixelsToUnits"], 100), 1e-3);
    return sprite;
}

} // namespace tendril::unity
