#include "base/limits.h"
#include "export/formats.h"
#include "export/godot/godot_text.h"
#include "export/live/engine_files.h"
#include "export/live/live_rig.h"
#include "export/names.h"

#include <QDirIterator>
#include <QMap>
#include <QRegularExpression>

namespace tendril {
namespace {

const QByteArray heading = "[libraries]\n";

/// Godot leaves unknown kinds of file out of a built game, so the rig is also written as a resource. The resource lists
/// the scripts and the extension too, since a build of selected scenes does not follow preload(). It does not use the
/// extension, so it still loads where the extension cannot. The scene and the import settings are the user's once they
/// exist.
void addGodotCreature(const ExportJob& job, const live::LiveRig& rig, std::map<QString, QByteArray>& files) {
    const auto quoted = [](const QString& text) { return toQt(godot::quoted(text.toStdString())); };
    const QString& stem = rig.fileStem;
    files[stem + ".rig"] = rig.bytes;
    files[stem + "_rig.tres"] =
        live::engineSource("godot/rig.tres", {{"bytes", rig.bytes.toBase64()}, {"still", quoted(rig.still)}});
    files[stem + ".png"] = rig.atlas;
    if (!job.files.folder().exists(stem + ".png.import"))
        files[stem + ".png.import"] = live::engineSource("godot/atlas.import");
    if (const FileState scene = job.folder.stateOf(stem + ".tscn");
        scene == FileState::Absent || scene == FileState::Foreign)
        files[stem + ".tscn"] = live::engineSource(
            "godot/creature.tscn", {{"name", quoted(toQt(Names(godot::notInNodeNames).claim(rig.name.toStdString())))},
                                    {"rig", quoted(stem + "_rig.tres")},
                                    {"atlas", quoted(stem + ".png")},
                                    {"scenery", rig.needsGround ? "true" : "false"}});
}

/// The lines of a .gdextension file that each name a platform's library. They are its last section.
QByteArrayList libraryLinesOf(const QByteArray& extension) {
    return extension.mid(extension.indexOf(heading) + heading.size()).trimmed().split('\n');
}

QString pathIn(const QByteArray& libraryLine) {
    return libraryLine.split('"').at(1);
}

/// Godot cannot build a game for a platform whose library is listed and is not there.
QByteArray withoutMissingLibraries(const QByteArray& extension, const QDir& folder, const QStringList& exported) {
    QByteArray kept = extension.left(extension.indexOf(heading) + heading.size());
    for (const QByteArray& line : libraryLinesOf(extension))
        if (const QString path = pathIn(line); folder.exists(path) || exported.contains(path))
            kept += line + '\n';
    return kept;
}

/// Users list their own libraries in the .gdextension file, so an edited one only gains the libraries that it lacks.
QByteArray extensionFor(ExportJob& job, const QString& name, const QStringList& exported) {
    QByteArray fresh = withoutMissingLibraries(live::engineSource("godot/" + name), job.files.folder(), exported);
    if (job.folder.stateOf(name) != FileState::Edited)
        return fresh;
    QByteArray text = readText(job.files.folder().filePath(name), limits::fileBytes).value_or("");
    if (!text.replace("\r\n", "\n").contains(heading))
        return fresh;
    for (const QByteArray& line : libraryLinesOf(fresh))
        if (!text.contains('\n' + line.left(line.indexOf(' '))))
            text.insert(text.indexOf(heading) + heading.size(), line + '\n');
    job.folder.markReplaceable(name);
    return text;
}

/// Godot refuses two classes of one name, so the script gets no class_name if another in the game has taken it.
bool isClassNameFree(const QDir& folder) {
    QFileInfo game(folder.path());
    while (!game.isRoot() && !QDir(game.filePath()).exists("project.godot"))
        game.setFile(game.path());
    if (game.isRoot())
        return true;
    static const QRegularExpression declaration(R"(\bclass_name\s+TendrilCreature\b)");
    const QFileInfo own(folder.filePath("tendril_creature.gd"));
    for (QDirIterator scripts(game.filePath(), {"*.gd"}, QDir::Files, QDirIterator::Subdirectories); scripts.hasNext();)
        if (const QFileInfo script = scripts.nextFileInfo();
            script != own && QString(readText(script.filePath(), limits::fileBytes).value_or("")).contains(declaration))
            return false;
    return true;
}

Result<> addGodotFiles(ExportJob& job, const std::vector<live::LiveRig>& rigs, std::map<QString, QByteArray> shared) {
    for (const char* name : {"tendril_creature.gd", "tendril_world.gd", "tendril_shapes.gd", "tendril_drawing.gd",
                             "tendril_hurt_area.gd", "tendril_still.gd", "tendril_flash.gdshader"})
        shared[name] = live::engineSource(QString("godot/") + name);
    if (!isClassNameFree(job.files.folder()))
        shared["tendril_creature.gd"].replace("class_name TendrilCreature\n", "");
    shared[live::licenseName] = live::licenseWith("mingw-w64");
    shared["tendril.gdextension"] = extensionFor(job, "tendril.gdextension", QMap(shared).keys());
    std::map<QString, QByteArray> own;
    for (const live::LiveRig& rig : rigs)
        addGodotCreature(job, rig, own);
    return live::addSharedFiles(job, shared).and_then([&] { return live::addFiles(job, own); });
}

} // namespace

Result<> writeGodotLive(ExportJob& job) {
    QStringList names;
    for (const QByteArray& line : libraryLinesOf(live::engineSource("godot/tendril.gdextension")))
        names << pathIn(line);
    return live::engineLibraries(job, names).and_then([&](const auto& libraries) {
        return live::claimedRigsOf(job, R"(\.rig|_rig\.tres|\.png|\.tscn)").and_then([&](const auto& rigs) {
            return addGodotFiles(job, rigs, libraries);
        });
    });
}

} // namespace tendril
