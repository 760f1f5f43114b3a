#include "export/formats.h"
#include "export/godot/godot_text.h"
#include "export/live/engine_files.h"
#include "export/live/live_rig.h"
#include "export/names.h"

namespace tendril {
namespace {

/// Godot leaves files of kinds that it does not know out of a built game, so the rig is also a resource. The scene and
/// the import settings are the user's once they exist.
void addGodotCreature(const ExportJob& job, const live::LiveRig& rig, std::map<QString, QByteArray>& files) {
    const auto quoted = [](const QString& text) { return toQt(godot::quoted(text.toStdString())); };
    const QString& stem = rig.fileStem;
    files[stem + ".rig"] = rig.bytes;
    files[stem + "_rig.tres"] = live::engineSource("godot/rig.tres", {{"bytes", rig.bytes.toBase64()}});
    files[stem + ".png"] = rig.atlas;
    if (!job.files.folder().exists(stem + ".png.import"))
        files[stem + ".png.import"] = live::engineSource("godot/atlas.import");
    QFile scene(job.files.folder().filePath(stem + ".tscn"));
    if (!scene.open(QIODevice::ReadOnly) || !scene.readAll().contains("tendril_creature.gd"))
        files[stem + ".tscn"] = live::engineSource(
            "godot/creature.tscn", {{"name", quoted(toQt(Names(godot::notInNodeNames).claim(rig.name.toStdString())))},
                                    {"rig", quoted(stem + "_rig.tres")},
                                    {"atlas", quoted(stem + ".png")},
                                    {"scenery", rig.needsGround ? "true" : "false"}});
}

} // namespace

Result<> writeGodotLive(ExportJob& job) {
    return live::engineLibraries(job, {"libtendril_godot.so", "tendril_godot.dll"})
        .and_then([&](std::map<QString, QByteArray> files) {
            return live::liveRigsOf(job).and_then([&](const std::vector<live::LiveRig>& rigs) {
                for (const char* name :
                     {"tendril.gdextension", "tendril_creature.gd", "tendril_shapes.gd", "tendril_flash.gdshader"})
                    files[name] = live::engineSource(QString("godot/") + name);
                for (const live::LiveRig& rig : rigs)
                    addGodotCreature(job, rig, files);
                return live::addFiles(job, files);
            });
        });
}

} // namespace tendril
