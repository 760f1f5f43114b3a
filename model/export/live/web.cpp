#include "export/formats.h"
#include "export/live/engine_files.h"
#include "export/live/live_rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tendril {
namespace {

QString dataUrl(const char* type, const QByteArray& bytes) {
    return QStringLiteral("data:%1;base64,%2").arg(type, bytes.toBase64());
}

/// It holds a copy of all that it needs, since a page that is opened from a disk may fetch nothing.
QByteArray pageOf(const std::vector<live::LiveRig>& rigs, const QByteArray& wasm) {
    QJsonArray creatures;
    for (const live::LiveRig& rig : rigs)
        creatures.append(QJsonObject{{"rig", dataUrl("application/octet-stream", rig.bytes)},
                                     {"atlas", dataUrl("image/png", rig.atlas)}});
    return live::engineSource("web/index.html",
                              {{"title", rigs.front().name.toHtmlEscaped()},
                               {"runtime", dataUrl("text/javascript", live::engineSource("web/tendril.js"))},
                               {"webgl", dataUrl("text/javascript", live::engineSource("web/tendril-webgl.js"))},
                               {"page", live::engineSource("web/page.js")},
                               {"wasm", dataUrl("application/wasm", wasm)},
                               {"creatures", QJsonDocument(creatures).toJson(QJsonDocument::Compact)}});
}

} // namespace

Result<> writeWeb(ExportJob& job) {
    return live::engineLibraries(job, {"tendril.wasm"}).and_then([&](std::map<QString, QByteArray> files) {
        return live::liveRigsOf(job).and_then([&](const std::vector<live::LiveRig>& rigs) {
            files["index.html"] = pageOf(rigs, files["tendril.wasm"]);
            for (const char* name : {"tendril.js", "tendril.d.ts", "tendril-pixi.js", "tendril-pixi.d.ts",
                                     "tendril-webgl.js", "package.json"})
                files[name] = live::engineSource(QString("web/") + name);
            for (const live::LiveRig& rig : rigs) {
                files[rig.fileStem + ".rig"] = rig.bytes;
                files[rig.fileStem + ".png"] = rig.atlas;
            }
            if (job.files.folder().exists("package.json")) // which may be a game's own
                files.erase("package.json");
            return live::addFiles(job, files);
        });
    });
}

} // namespace tendril
