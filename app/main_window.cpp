#include "app/main_window.h"

#include "views/common/widgets.h"
#include "views/dialogs/progress_dialog.h"
#include "views/viewport/viewport.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>

namespace tendril {
namespace {

constexpr QSize preferredSize(1600, 960);
constexpr QSize usualFrame(16, 48);
constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";

} // namespace

MainWindow::MainWindow() {
    session_.document.runner = std::bind_front(runWithProgress, this);
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    resize(preferredSize.boundedTo(screen()->availableSize()));
    makeWorkspace();
    defaultLayout_ = saveState();
    const QSize room = screen()->availableSize() - usualFrame;
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()) &&
        preferredSize.boundedTo(room) != preferredSize)
        setWindowState(Qt::WindowMaximized); // or its frame would push the status bar off a small screen
    restoreState(QSettings().value(layoutKey).toByteArray());
    connect(&session_.document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    files().startFromPreset("octopus");
}

void MainWindow::makeWorkspace() {
    Workspace& made = workspace_.emplace(*this, session_, timelineState_);
    connect(&made, &Workspace::layoutResetAsked, this, [this] { restoreState(defaultLayout_); });
    // Queued, because changing the language deletes the menu that is being used.
    connect(&made.preferences(), &Preferences::languageChosen, this, &MainWindow::changeLanguage, Qt::QueuedConnection);
}

void MainWindow::changeLanguage() {
    if (QApplication::activeModalWidget()) { // a command of this workspace may be waiting on the dialog
        QTimer::singleShot(100, this, &MainWindow::changeLanguage);
        return;
    }
    session_.playback.stopRecording();
    setFocus(); // so that what is being typed is kept, and a drag ends
    const QByteArray layout = saveState();
    const SceneView::Position camera = workspace_->viewport().position();
    const Viewport::ToolKind tool = workspace_->viewport().toolKind();
    workspace_.reset();
    Preferences::applyLanguage();
    makeWorkspace();
    for (QWidget* part : QList<QWidget*>{centralWidget(), menuBar(), statusBar()})
        part->show(); // or the docks would take these widgets' room
    restoreState(layout);
    workspace_->viewport().fitter().moveTo(camera);
    workspace_->viewport().setTool(tool);
    workspace_->viewport().setFocus();
    showTitle();
}

void MainWindow::showTitle() {
    const QString path = session_.document.path();
    setWindowTitle((path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName()).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(session_.document.isModified());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched != qApp || event->type() != QEvent::FileOpen)
        return false;
    take(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files().mayDiscard());
    QSettings().setValue(geometryKey, saveGeometry());
    QSettings().setValue(layoutKey, saveState());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Escape comes here when no gesture has used it.
    if (event->key() != Qt::Key_Escape)
        event->ignore();
    else if (session_.playback.isRecording())
        session_.playback.stopRecording(false);
    else if (workspace_->viewport().toolKind() != Viewport::ToolKind::Edit)
        workspace_->viewport().setTool(Viewport::ToolKind::Edit);
    else
        session_.document.select({});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!draggedFile(event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a question about unsaved work does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this,
        [this, paths = draggedPictures(event->mimeData())] {
            paths.size() > 1 ? workspace_->viewport().rigPicture(paths) : take(paths.front());
        },
        Qt::QueuedConnection);
}

} // namespace tendril
