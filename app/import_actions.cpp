#include "app/import_actions.h"

#include "base/words.h"
#include "import/unity/import.h"
#include "io/file_kind.h"
#include "io/path_csv.h"
#include "io/picture_warnings.h"
#include "project/clipboard.h"
#include "project/take_edits.h"
#include "views/common/widgets.h"
#include "views/dialogs/text_dialog.h"

#include <QFileDialog>
#include <QInputDialog>

namespace tendril {

ImportActions::ImportActions(Session& session, QWidget* window) : session_(session), window_(window) {
    anything = makeAction(this,
                          {"import",
                           tr("&Import…"),
                           tr("Creatures from a Unity prefab or scene, or a take from a CSV path"),
                           nullptr,
                           {Qt::CTRL | Qt::Key_I}},
                          [this] {
                              chooseFile(tr("Import"),
                                         tr("Unity files and paths (*.prefab *.unity *.csv *.tsv);;All files (*)"));
                          });
    path =
        makeAction(this, {"importPath", tr("From a Path &File…"), tr("A CSV file with the columns time, x and y")},
                   [this] { chooseFile(tr("Take from a Path File"), tr("Paths (*.csv *.tsv *.txt);;All files (*)")); });
}

void ImportActions::chooseFile(const QString& title, const QString& filter) {
    auto* dialog = new QFileDialog(window_, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, this, &ImportActions::importFile);
    dialog->open();
}

void ImportActions::importFile(const QString& file) {
    session_.playback.stopRecording();
    if (isProjectFile(file))
        showError(window_, tr("Cannot Import"),
                  tr("%1 is a Tendril project. Use File > Open.").arg(QFileInfo(file).fileName()));
    else if (isUnityFile(file))
        importCreatures(file);
    else
        importPath(file, 0);
}

void ImportActions::importCreatures(const QString& file) {
    Result<UnityImport> made;
    if (!session_.document.waitFor(tr("Importing..."), [&](const ProgressMeter&) { made = importUnity(file); }))
        return;
    if (!made) {
        showError(
            window_, tr("Cannot Import"),
            toQt(refusalOf(file, sayLater("its type is %1, so it is not a Unity prefab or scene"), made.error())));
        return;
    }
    Document& document = session_.document;
    document.editAndSelect(tr("Import"),
                           [replaces = document.isUntouched(), imported = made->project](Project& project) {
                               if (replaces)
                                   project = {};
                               return graft(project, {imported.rig}, Id::None);
                           });
    QString report = toQt(joined(made->report, "\n"));
    for (const std::string& warning : pictureWarnings(made->project))
        report += '\n' + tr("Warning: %1.").arg(toQt(warning));
    showText(window_, tr("Import Report"), report);
}

void ImportActions::importPath(const QString& file, double frameRate) {
    const auto table = readPathCsv(file, frameRate);
    const auto performer = session_.document.performer();
    if (!table && table.error().ends_with(say(needsFrameRate))) {
        QInputDialog* dialog =
            openPrompt(window_, tr("Take from a Path File"), tr("This file counts frames. Frames a second:"));
        dialog->setDoubleRange(0.01, 1e5);
        dialog->setDoubleValue(session_.project().rig.frameRate);
        connect(dialog, &QInputDialog::doubleValueSelected, this,
                [this, file](double rate) { importPath(file, rate); });
    } else if (!table || !performer) {
        showError(window_, tr("Cannot Import"), table ? tr("There is no creature to follow it.") : toQt(table.error()));
    } else {
        Take made = takeOf(QFileInfo(file).completeBaseName().left(50).toStdString(), performer->id,
                           recordingOf(*table, *performer), table->samples.back().time);
        session_.addFreshTake(tr("New Take"), std::move(made));
    }
}

} // namespace tendril
