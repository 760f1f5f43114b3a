#include "export/unity/export_stamp.h"

#include "export/unity/unity_text.h"

#include <algorithm>

namespace tendril::unity_export {
namespace {

constexpr auto stampKey = "  userData";
constexpr auto stampStart = "tendril/";
constexpr int mostStampedParts = 16;

/// A project that is saved under a new name still has most of its parts.
bool isSameCreature(const ExportStamp& a, const ExportStamp& b) {
    const auto shared = std::ranges::count_if(a.parts, [&b](const QString& part) { return b.parts.contains(part); });
    return a.project == b.project || 2 * shared >= std::max(a.parts.size(), b.parts.size());
}

bool isFreeFor(const ExportStamp& stamp, AssetFolder& folder, const QString& name) {
    const auto isHere = [&folder](const QString& file) { return folder.files().contains(file); };
    if (!isHere(name + "_sheet.png.meta") && !isHere(name + "_sheet.png") && !isHere(name + "_points.json"))
        return !folder.has(name + ".prefab") && !folder.has(name + ".controller") && !folder.has(name + "_sheet.png");
    const auto earlier = ExportStamp::in(folder, name);
    return !earlier || isSameCreature(*earlier, stamp);
}

} // namespace

ExportStamp ExportStamp::of(const ExportJob& job) {
    ExportStamp stamp{digestOf(job.projectName).left(8), {}, job.settings.pixelArt};
    const Player& player = job.clips.front().player();
    if (const Creature* lead = withId(player.rig().creatures, player.lead()))
        for (int part = 0; part < std::min(countOf(lead->parts), mostStampedParts); ++part)
            stamp.parts << digestOf(toQt(lead->parts[part].name)).left(4);
    return stamp;
}

std::optional<ExportStamp> ExportStamp::in(AssetFolder& folder, const QString& name) {
    const QString text = valueOf(folder.read(name + "_points.json.meta"), stampKey);
    if (!text.startsWith(stampStart))
        return std::nullopt;
    const QStringList words = text.split('/');
    return ExportStamp{words.value(2), words.mid(3), words.value(1) == "pixelArt"};
}

QString ExportStamp::addedTo(QString meta) const {
    if (const QString old = valueOf(meta, stampKey); old.isEmpty() || old.startsWith(stampStart))
        setValue(meta, stampKey,
                 stampStart + (QStringList{pixelArt ? "pixelArt" : "smooth", project} + parts).join('/'));
    return meta;
}

QString exportNameIn(AssetFolder& folder, ExportJob& job) {
    const ExportStamp stamp = ExportStamp::of(job);
    QString name = job.assetName();
    for (int number = 2; !isFreeFor(stamp, folder, name); ++number)
        name = job.assetName() + '-' + QString::number(number);
    if (name != job.assetName())
        job.warn(say("the folder has another %1, so this one's files are named %2",
                     inQuotes(job.assetName().toStdString()), inQuotes(name.toStdString())));
    if (const auto earlier = ExportStamp::in(folder, name); earlier && earlier->project != stamp.project)
        job.warn(say("this replaces the %1 that another project exported here; to have both, rename one creature",
                     inQuotes(name.toStdString())));
    return name;
}

} // namespace tendril::unity_export
