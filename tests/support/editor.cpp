#include "tests/support/editor.h"

#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPointer>
#include <QTimer>

namespace tendril::test {
namespace {

void sendMouse(QWidget* widget, QEvent::Type type, const QPointF& at, Qt::MouseButton button, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers = {}) {
    // Not QTest's own, which take whole pixels only, and move the real pointer instead of sending an event.
    QMouseEvent event(type, at, widget->mapToGlobal(at), button, held, modifiers);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(widget, &event);
}

} // namespace

Editor::Editor() {
    // With no window manager, nothing gives the keyboard back after a progress dialog, which a busy machine may show.
    session.document.runner = [run = session.document.runner](const QString& label, const LongWork& work) {
        const QPointer active = QApplication::activeWindow();
        const bool isDone = run(label, work);
        if (active && active->isVisible() && active != QApplication::activeWindow()) {
            active->activateWindow();
            static_cast<void>(QTest::qWaitForWindowActive(active));
        }
        return isDone;
    };
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 720);
    window.show();
    activate();
}

Editor::Editor(const Project& project) : Editor() {
    session.document.reset(project, {});
    key(Qt::Key_2);
    session.playback.showTake();
}

void Editor::activate() {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not come to the front");
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : &window, key, modifiers);
    QCoreApplication::processEvents();
}

void Editor::choose(const char* action) {
    // Only among those that some menu or tool bar shows.
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        for (QAction* each : widget->actions()) {
            if (each->objectName() == action && each->isEnabled()) {
                each->trigger();
                return;
            }
        }
    }
    qFatal("the command '%s' is missing or disabled", action);
}

void Editor::type(const QString& field, const QString& text) {
    QWidget* widget = find(field);
    click(widget, widget->rect().center());
    auto* edit = qobject_cast<QLineEdit*>(widget);
    if (!edit)
        edit = widget->findChildren<QLineEdit*>().back();
    edit->selectAll();
    QTest::keyClicks(edit, text);
    if (edit != widget)
        QTest::keyClick(edit, Qt::Key_Return);
}

void Editor::showAllSettings() {
    QTest::mouseClick(find("moreSettings"), Qt::LeftButton);
}

void Editor::clickInList(const char* list, const QString& name, int column) {
    auto* tree = find<QTreeWidget>(list);
    const QRect row = tree->visualItemRect(tree->findItems(name, Qt::MatchRecursive).at(0));
    click(tree->viewport(),
          QPointF(tree->columnViewportPosition(column) + tree->columnWidth(column) - 8, row.center().y()));
}

void Editor::pickFile(const QString& path, const std::function<void()>& open) {
    QTimer::singleShot(0, &window, [this, path] {
        auto* dialog = find<QFileDialog>();
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
    open();
    QCoreApplication::processEvents();
    activate();
}

void Editor::dropFile(QWidget* target, const QPointF& at, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = target->mapTo(&window, at.toPoint());
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDragMoveEvent move(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QCoreApplication::sendEvent(window.windowHandle(), event);
    QCoreApplication::processEvents();
}

std::vector<const HandleItem*> Editor::handles() const {
    canvas()->repaint();
    std::vector<const HandleItem*> shown;
    for (const QGraphicsItem* item : view().scene()->items(Qt::AscendingOrder))
        if (const auto* handle = dynamic_cast<const HandleItem*>(item); handle && handle->isVisible())
            shown.push_back(handle);
    return shown;
}

QPointF Editor::gripOf(const HandleItem& handle) const {
    return handle.deviceTransform(view().viewportTransform()).map(handle.grip());
}

QPointF Editor::gripOf(Handle::Look look) const {
    for (const HandleItem* handle : handles())
        if (handle->handle().look == look)
            return gripOf(*handle);
    qFatal("no handle has the look %d", look);
}

void Editor::turnGizmo(double degrees, bool release) {
    QLineF arm(gripOf(Handle::Move), gripOf(Handle::Ring));
    std::vector places{arm.p2()};
    for (int step = 0; step < 8; ++step) {
        arm.setAngle(arm.angle() + degrees / 8);
        places.push_back(arm.p2());
    }
    drag(canvas(), places, release);
}

void Editor::answerPrompt(const QString& text) {
    auto* prompt = find<QInputDialog>();
    prompt->setTextValue(text);
    prompt->accept();
    activate();
}

void hover(QWidget* widget, const QPointF& at, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) {
    sendMouse(widget, QEvent::MouseMove, at, Qt::NoButton, held, modifiers);
}

void click(QWidget* widget, const QPointF& at, Qt::KeyboardModifiers modifiers) {
    sendMouse(widget, QEvent::MouseButtonPress, at, Qt::LeftButton, Qt::LeftButton, modifiers);
    sendMouse(widget, QEvent::MouseButtonRelease, at, Qt::LeftButton, {}, modifiers);
    QCoreApplication::processEvents();
}

void drag(QWidget* widget, const std::vector<QPointF>& places, bool release, Qt::MouseButton button) {
    sendMouse(widget, QEvent::MouseButtonPress, places.front(), button, button);
    for (std::size_t place = 1; place < places.size(); ++place)
        for (int part = 1; part <= 4; ++part)
            hover(widget, mix(places[place - 1], places[place], part / 4.0), button);
    if (release)
        sendMouse(widget, QEvent::MouseButtonRelease, places.back(), button, {});
    QCoreApplication::processEvents();
}

void wheel(QWidget* widget, const QPointF& at, int notches) {
    QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(widget, &event);
}

} // namespace tendril::test
