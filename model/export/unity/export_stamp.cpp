#include "export/unity/export_stamp.h"

#include "export/unity/unity_text.h"

namespace tendril::unity_export {
namespace {

constexpr auto stampKey = "  userData";
constexpr auto pixelArtStamp = "tendril/pixelArt";

} // namespace

bool isStampedPixelArt(const QString& meta) {
    return valueOf(meta, stampKey).startsWith(pixelArtStamp);
}

QString withStamp(QString meta, bool pixelArt) {
    if (const QString old = valueOf(meta, stampKey); old.isEmpty() || old.startsWith("tendril/"))
        setValue(meta, stampKey, pixelArt ? pixelArtStamp : "tendril/smooth");
    return meta;
}

} // namespace tendril::unity_export
