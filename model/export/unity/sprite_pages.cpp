#include "export/unity/sprite_pages.h"

#include "export/unity/export_stamp.h"
#include "export/unity/unity_text.h"

#include <QImageReader>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <bit>

namespace tendril::unity_export {
namespace {

constexpr auto slicesKey = "    sprites";
constexpr auto pixelsPerUnitKey = "  spritePixelsToUnits";
constexpr auto wholeTextureId = "2800000";

/// The least of Unity's sizes, from its default up, that does not shrink the page.
QString maxTextureSizeFor(const QSize& page) {
    return yamlNumber(std::bit_ceil(static_cast<unsigned>(std::max({page.width(), page.height(), 2048}))));
}

QString filterModeFor(bool pixelArt) {
    return pixelArt ? "0" : "1";
}

} // namespace

QString spriteName(const QString& take, int frame) {
    return take + QStringLiteral("_%1").arg(frame, 4, 10, QChar('0'));
}

SpritePages::SpritePages(AssetFolder& folder, const Atlas& atlas, const QString& name, QStringList takes, bool pixelArt)
    : folder_(folder), atlas_(atlas), takes_(std::move(takes)), pixelArt_(pixelArt), sprites_(takes_.size()) {
    wasPixelArt_ = isStampedPixelArt(folder.read(name + "_points.json.meta"));
    const QRegularExpression pageMeta('^' + QRegularExpression::escape(atlas.pages.front().stem) +
                                      R"((\.page\d+)?\.png\.meta$)");
    for (const QString& meta : folder.files().filter(pageMeta)) {
        pageGuids_.insert(folder.guidOf(QFileInfo(meta).completeBaseName()));
        for (const QString& slice : itemsOf(folder.read(meta), slicesKey))
            earlierSlices_.insert(valueOf(slice, "      internalID"), slice);
    }
    for (const AtlasPage& page : atlas.pages)
        pageGuids_.insert(folder.guidOf(page.stem + ".png"));
}

void SpritePages::write() {
    for (const AtlasPage& page : atlas_.pages) {
        // A further page must look like the first.
        QString settings = keptSettings(page, page.stem);
        if (settings.isEmpty())
            settings = keptSettings(page, atlas_.pages.front().stem);
        folder_.writeMetaOf(page.stem + ".png", sliced(settings.isEmpty() ? newSettings(page) : settings, page));
    }
}

QString SpritePages::newSettings(const AtlasPage& page) {
    const QString fields = filled("texture.txt", {{"longest", maxTextureSizeFor(page.size)},
                                                  {"filter", filterModeFor(pixelArt_)},
                                                  {"scale", yamlNumber(atlas_.framing.camera.pixelsPerUnit)}});
    return filled("meta.txt",
                  {{"guid", folder_.guidOf(page.stem + ".png")}, {"importer", "TextureImporter"}, {"fields", fields}});
}

/// An earlier page's settings, changed only as far as the export has changed. Empty where they slice nothing.
QString SpritePages::keptSettings(const AtlasPage& page, const QString& earlierStem) {
    QString settings = folder_.read(earlierStem + ".png.meta");
    if (itemsOf(settings, slicesKey).isEmpty() || folder_.savedGuidOf(earlierStem + ".png").isEmpty())
        return {};
    setValue(settings, "guid", folder_.guidOf(page.stem + ".png"));
    if (pixelArt_ != wasPixelArt_)
        setValue(settings, "    filterMode", filterModeFor(pixelArt_));

    const QString earlierMost = maxTextureSizeFor(QImageReader(folder_.pathOf(earlierStem + ".png")).size());
    if (const QString most = maxTextureSizeFor(page.size); most.toInt() > earlierMost.toInt())
        settings.replace(" maxTextureSize: " + earlierMost + '\n', " maxTextureSize: " + most + '\n');

    // The creature keeps the size in the game that the user gave it.
    const double scale = atlas_.framing.camera.pixelsPerUnit;
    const double chosen = valueOf(settings, pixelsPerUnitKey).toDouble();
    const QJsonDocument index = QJsonDocument::fromJson(folder_.read(earlierStem + ".json").toUtf8());
    const double earlier = index["meta"]["pixelsPerUnit"].toDouble(chosen);
    const auto isNear = [](double a, double b) { return std::abs(a - b) <= 1e-5 * b; };
    if (!isNear(earlier, scale))
        setValue(settings, pixelsPerUnitKey, yamlNumber(isNear(chosen, earlier) ? scale : chosen * scale / earlier));
    return settings;
}

QString SpritePages::sliced(QString settings, const AtlasPage& page) {
    const QString guid = folder_.guidOf(page.stem + ".png");
    QStringList names;
    QStringList slices;
    QString ids = "\n";
    for (const Sprite& sprite : page.sprites) {
        const QString name = spriteName(takes_[sprite.clip], sprite.index);
        int number = fileIdOf(name);
        while (references_.contains(QString::number(number)))
            ++number;
        const QString id = QString::number(number);
        names << "  - first:\n      213: " + id + "\n    second: " + yamlText(name) + '\n';
        ids += "      " + yamlText(name) + ": " + id + '\n';
        slices << slice(sprite, name, id, page.size.height());
        references_[id] = QStringLiteral("{fileID: %1, guid: %2, type: 3}").arg(id, guid);
        sprites_[sprite.clip] << references_[id];
    }
    setItems(settings, "  internalIDToNameTable", names);
    setItems(settings, slicesKey, slices);
    setField(settings, "    nameFileIdTable", ids);
    return settings;
}

/// Unity has no trim offset, so each sprite gets a pivot of its own; y counts from the bottom.
QString SpritePages::slice(const Sprite& sprite, const QString& name, const QString& id, int pageHeight) const {
    const QRect& ink = sprite.inFrame;
    const QPointF pivot = atlas_.framing.pivot - ink.topLeft();
    QString fresh = filled("sprite.txt", {{"name", yamlText(name)},
                                          {"x", yamlNumber(sprite.onPage.x())},
                                          {"y", yamlNumber(pageHeight - sprite.onPage.y() - ink.height())},
                                          {"width", yamlNumber(ink.width())},
                                          {"height", yamlNumber(ink.height())},
                                          {"pivotX", yamlNumber(pivot.x() / ink.width())},
                                          {"pivotY", yamlNumber(1 - pivot.y() / ink.height())},
                                          {"spriteId", digestOf(name).left(16) + "0800000000000000"},
                                          {"id", id}});
    if (!earlierSlices_.contains(id))
        return fresh;
    QString kept = earlierSlices_.value(id); // with its border, outlines and bones
    for (const char* key : {"      name", "      rect", "      alignment", "      pivot"})
        setField(kept, key, fieldOf(fresh, key));
    return kept;
}

SpritePages::Repointed SpritePages::repointed(const QString& text) const {
    Repointed result;
    qsizetype copied = 0;
    for (const Reference& reference : referencesIn(text)) {
        const QString now = references_.value(reference.fileId);
        if (!isPage(reference.guid) || reference.fileId == wholeTextureId || now.contains(reference.guid))
            continue;
        result.lostSprites = result.lostSprites || now.isEmpty();
        result.text += text.mid(copied, reference.start - copied) + (now.isEmpty() ? sprites_.front().front() : now);
        copied = reference.start + reference.length;
    }
    result.text += text.mid(copied);
    return result;
}

} // namespace tendril::unity_export
