#include "app/file_actions.h"

#include "io/project/presets.h"
#include "io/project/project_file.h"
#include "project/new_objects.h"
#include "rigging/picture_rig.h"
#include "views/common/widgets.h"
#include "views/dialogs/export_dialog.h"
#include "views/dialogs/gallery.h"

#include <QFileDialog>
#include <QInputDialog>

#include <QSettings>

namespace tendril {
namespace {

constexpr auto recentKey = "recentFiles";

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void rememberFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, 10));
}

} // namespace

FileActions::FileActions(Session& session, QWidget* window) : session_(session), window_(window) {
    auto* recent = new QMenu(tr("Open &Recent"), window);
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    QAction* startNew =
        makeAction(this, {"new", tr("&New…"), tr("Start from a preset"), "new", {QKeySequence::New}}, [this] {
            auto* gallery = new Gallery(window_);
            gallery->setAttribute(Qt::WA_DeleteOnClose);
            connect(gallery, &Gallery::chosen, this, &FileActions::startFromPreset, Qt::QueuedConnection);
            connect(gallery, &Gallery::plainChosen, this, &FileActions::startPlain, Qt::QueuedConnection);
            connect(gallery, &Gallery::pictureChosen, this, &FileActions::startFromPicture, Qt::QueuedConnection);
            gallery->open();
        });
    QAction* fromPicture = makeAction(this,
                                      {"newFromPicture",
                                       tr("New from P&icture…"),
                                       tr("Find the body and limbs in a picture, and bring it to life"),
                                       "repair",
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
                                      [this] { startFromPicture(); });
    QAction* openFile =
        makeAction(this, {"open", tr("&Open…"), {}, "open", {QKeySequence::Open}}, [this] { chooseAndOpen(); });
    QAction* saveFile = makeAction(this, {"save", tr("&Save"), {}, "save", {QKeySequence::Save}}, [this] { save(); });
    exportTakes = makeAction(this,
                             {"export",
                              tr("&Export…"),
                              tr("Write takes as pictures, video, a skeleton or vectors, for your engine"),
                              "export",
                              {Qt::CTRL | Qt::Key_E}},
                             [this] { showExportDialog(); });
    common = {startNew, openFile, saveFile, exportTakes};
    opening = {startNew, fromPicture, openFile, recent->menuAction()};
    saving = {
        saveFile,
        makeAction(this, {"saveAs", tr("Save &As…"), {}, nullptr, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                   [this] { saveAs(); }),
        makeAction(this, {"savePreset", tr("Save as &Preset…"), tr("Add this project to the gallery")},
                   [this] {
                       connect(openPrompt(window_, tr("Save as Preset"), tr("Name in the gallery:")),
                               &QInputDialog::textValueSelected, this,
                               [this](const QString& name) { saveAsPreset(name.trimmed()); });
                   }),
        nullptr,
        exportTakes,
        makeAction(this, {"exportAgain", tr("Export A&gain"), tr("Repeat the last export"), nullptr, {Qt::Key_F5}},
                   [this] { exportAgain(); }),
        nullptr,
        makeAction(this, {"quit", tr("&Quit"), {}, nullptr, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); })};
    connect(&session.exports, &ExportRunner::finished, this, [this](bool succeeded, const QString& message) {
        if (!succeeded && !exportDialog_)
            showError(window_, tr("Export"), message);
    });
}

bool FileActions::mayDiscard() {
    session_.playback.stopRecording();
    if (!session_.document.isModified())
        return true;
    const auto answer = ask(window_, tr("Unsaved Work"), tr("Save the changes to this project?"),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::startFromPreset(const QString& name) {
    auto project = loadPreset(name);
    if (!project) {
        showError(window_, tr("Cannot Open the Preset"), toQt(project.error()));
    } else if (mayDiscard()) {
        session_.document.reset(std::move(*project), {});
        // A part is selected, so that the first slider that anyone tries has a visible effect. For a walker the
        // creature is selected instead, since its first sliders are its speed and its gait.
        if (const Creature* creature = session_.document.creature(); creature && !creature->parts.empty())
            session_.document.select({creature->hasLegs() ? creature->id : creature->parts.front().id});
        // A creature with a Reach control is performed by steering that control's target.
        for (const Control& control : session_.project().rig.controls)
            if (control.kind == ControlKind::Reach)
                session_.document.select({control.id});
    }
}

void FileActions::startFromPicture() {
    const QStringList paths = QFileDialog::getOpenFileNames(window_, tr("New from Picture"), startFolder(),
                                                            tr("Images (%1);;All files (*)").arg(picturePatterns));
    // The picture is checked first, so that the current project stays open if the picture is refused.
    Result<> found;
    const auto look = [&](const ProgressMeter& meter) {
        found = readArtwork(paths, meter.between(0, 0.5)).and_then([&](const Artwork& artwork) -> Result<> {
            const auto anatomy = anatomyOf(artwork.tracing(), meter.between(0.5, 1));
            return anatomy ? Result<>() : fileFailure(paths.front(), anatomy.error());
        });
    };
    if (paths.isEmpty() || !session_.document.waitFor(tr("Reading the picture..."), look))
        return;
    if (!found) {
        showError(window_, tr("Cannot Rig the Picture"), toQt(found.error()));
    } else if (mayDiscard()) {
        session_.document.reset({}, {});
        Q_EMIT pictureChosen(paths);
    }
}

void FileActions::startPlain() {
    if (!mayDiscard())
        return;
    Project project;
    const Id creature = addCreature(project);
    project.rig.creatures.front().parts.clear();
    session_.document.reset(std::move(project), {});
    session_.document.select({creature});
    Q_EMIT plainStarted();
    Q_EMIT session_.document.noted(tr("T adds a tentacle, and 3 lets you draw one."));
}

void FileActions::open(const QString& path) {
    if (!mayDiscard())
        return;
    Result<Project> project;
    if (!session_.document.waitFor(tr("Opening the project..."),
                                   [&](const ProgressMeter&) { project = loadProject(path); }))
        return;
    if (!project) {
        showError(window_, tr("Cannot Open the Project"), toQt(project.error()));
        return;
    }
    session_.document.reset(std::move(*project), QFileInfo(path).absoluteFilePath());
    rememberFile(session_.document.path());
}

QString FileActions::startFolder() const {
    const QString path = session_.document.path().isEmpty() ? recentFiles().value(0) : session_.document.path();
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).path();
}

void FileActions::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open"), startFolder(), tr("Tendril projects (*.tendril);;Backups (*.tendril.bak);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::save() {
    const QString path = session_.document.path();
    if (path.isEmpty() || path.endsWith(".bak"))
        return saveAs();
    if (session_.fileGuard.differsOnDisk() &&
        ask(window_, tr("Changed on Disk"),
            tr("%1 has changed on disk. Write over it? That version is kept as the backup.")
                .arg(QFileInfo(path).fileName()),
            QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return false;
    return saveTo(path);
}

bool FileActions::saveAs() {
    QFileDialog dialog(window_, tr("Save As"), startFolder(), tr("Tendril projects (*.tendril)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("tendril");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool FileActions::saveTo(const QString& path) {
    session_.playback.stopRecording();
    const auto saved = session_.document.save(path);
    if (saved)
        rememberFile(path);
    else
        showError(window_, tr("Not Saved"),
                  tr("%1\n\nYour work is still open, and any earlier file is as it was.").arg(toQt(saved.error())));
    return saved.has_value();
}

void FileActions::saveAsPreset(const QString& name) {
    if (name.isEmpty() || (QFile::exists(userPresetPath(name)) &&
                           ask(window_, tr("Save as Preset"), tr("Replace your preset \"%1\"?").arg(name),
                               QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes))
        return;
    if (const auto saved = savePreset(session_.project(), name); !saved)
        showError(window_, tr("Not Saved"), toQt(saved.error()));
    else
        Q_EMIT session_.document.noted(tr("\"%1\" is now in File > New.").arg(name));
}

void FileActions::showExportDialog() {
    session_.playback.stopRecording();
    if (!exportDialog_) {
        exportDialog_ = new ExportDialog(session_, window_);
        exportDialog_->setAttribute(Qt::WA_DeleteOnClose);
    }
    exportDialog_->show();
    exportDialog_->activateWindow();
}

void FileActions::exportAgain() {
    if (session_.project().exports.empty())
        showExportDialog();
    else
        session_.exports.start(session_.project().exports.back());
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace tendril
