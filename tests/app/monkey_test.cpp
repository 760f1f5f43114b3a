#include "export/formats.h"
#include "io/project_file.h"
#include "tests/support/editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTimer>

namespace tendril::test {

/// Uses the real window at random. `./dev monkey` runs it for longer, under the sanitizers.
class MonkeyTest : public QObject {
    Q_OBJECT

    Dice dice_{qEnvironmentVariableIntValue("TENDRIL_MONKEY_SEED")};
    std::optional<Editor> editor_;
    QStringList openable_;
    std::map<QString, int> tally_;

    template <typename List>
    auto pick(const List& list) {
        return list[dice_.below(countOf(list))];
    }

    QPointF somewhereIn(const QWidget* widget) {
        return {dice_.between(0, widget->width()), dice_.between(0, widget->height())};
    }

    /// Answers whatever has taken over the window. It runs from a timer, because some dialogs block their caller.
    void answer() {
        if (QWidget* popup = QApplication::activePopupWidget()) {
            const QPointer<QWidget> still(popup);
            // A list of choices gets one. A menu's commands are reached through command().
            if (auto* box = qobject_cast<QComboBox*>(popup->parentWidget()); box && box->count() > 0)
                Q_EMIT box->activated(dice_.below(box->count()));
            if (still)
                still->close();
            return;
        }
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            pick(box->buttons())->click();
        } else if (auto* files = qobject_cast<QFileDialog*>(dialog);
                   files && files->fileMode() != QFileDialog::Directory && dice_.below(5) > 0) {
            const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(saves ? editor_->folder.filePath(QString::number(dice_.below(1 << 30))) : pick(openable_));
            dialog->accept();
        } else if (dialog) {
            !files&& dice_.below(3) > 0 ? dialog->accept() : dialog->reject();
        }
    }

    void command(const QString& name = {}) {
        QList<QAction*> actions;
        for (const QWidget* widget : editor_->window.findChildren<QWidget*>())
            for (QAction* action : widget->actions())
                if (action->isEnabled() && !action->objectName().isEmpty() && action->objectName() != "quit" &&
                    !action->objectName().startsWith("qt_") && (name.isEmpty() || action->objectName() == name) &&
                    !actions.contains(action))
                    actions << action;
        if (!actions.isEmpty())
            pick(actions)->trigger();
    }

    /// By key, so that they are also tried while their menu items are disabled.
    void deleteUndoOrOpen() {
        static const std::array shortcuts{std::tuple{"delete", Qt::Key_Delete, Qt::NoModifier},
                                          std::tuple{"undo", Qt::Key_Z, Qt::ControlModifier},
                                          std::tuple{"open", Qt::Key_O, Qt::ControlModifier}};
        const auto [name, key, modifier] = pick(shortcuts);
        editor_->window.activateWindow();
        QCoreApplication::processEvents();
        if (QApplication::activeWindow() != &editor_->window) // a message has come up
            return;
        const Session& session = editor_->session;
        for (const auto& [during, isOn] : {std::pair{"playback", session.playback.isPlaying()},
                                           {"recording", session.playback.isRecording()},
                                           {"export", session.exports.isRunning()}})
            tally_[QStringLiteral("%1 during %2").arg(name, during)] += isOn ? 1 : 0;
        editor_->key(key, modifier);
    }

    void useAWidget() {
        QList<QWidget*> widgets = editor_->window.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* each) {
            return !each->isVisible() || !each->isEnabled() || each->findChild<QWidget*>() ||
                   each->inherits("QMenuBar") || each->inherits("QDockWidgetTitleButton");
        });
        const QPointer<QWidget> widget = dice_.below(3) == 0 ? editor_->canvas() : pick(widgets);
        const QPointF at = somewhereIn(widget);
        if (const int how = dice_.below(8); how < 4 || qobject_cast<QAbstractButton*>(widget))
            click(widget, at, dice_.below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else if (how < 7)
            drag(widget, {at, somewhereIn(widget)}, true, dice_.below(8) == 0 ? Qt::MiddleButton : Qt::LeftButton);
        else
            wheel(widget, at, dice_.below(2) * 2 - 1);
    }

    void startExport() {
        const Project& project = editor_->project();
        ExportSettings settings{pick(formats()).name,
                                editor_->folder.filePath("out" + QString::number(dice_.below(99))).toStdString(),
                                {},
                                6};
        settings.width = settings.height = 64;
        if (!project.takes.empty())
            editor_->session.exports.start(settings);
    }

    void act() {
        static const std::array keys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab,  Qt::Key_Delete, Qt::Key_E,
                                     Qt::Key_W,      Qt::Key_2,      Qt::Key_Down, Qt::Key_Space};
        const int roll = dice_.below(100);
        if (roll < 28)
            command();
        else if (roll < 38)
            command(pick(QStringList{"undo", "redo", "record", "play", "play", "remove"}));
        else if (roll < 44)
            deleteUndoOrOpen();
        else if (roll < 47)
            startExport();
        else if (roll < 57)
            editor_->key(pick(keys));
        else if (roll < 62)
            hover(editor_->canvas(), somewhereIn(editor_->canvas()));
        else
            useAWidget();
        QTest::qWait(1);
    }

    void calm() {
        for (int wait = 0; wait < 100 && (QApplication::activeModalWidget() || QApplication::activePopupWidget());
             ++wait)
            QTest::qWait(3);
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning("QFSFileEngine::open: No file name specified"); }

    void undoingEverythingRestoresTheFile() {
        Editor& editor = editor_.emplace();
        QVERIFY(QDir::setCurrent(editor.folder.path()));
        openable_ = {editor.folder.filePath("first.tendril"), editor.folder.filePath("art.png"),
                     TENDRIL_SOURCE "/tests/fixtures/csv/clean.csv",
                     TENDRIL_SOURCE "/tests/fixtures/unity/Assets/Squid.prefab"};
        QVERIFY(saveProject(Dice(3).actingProject(false), openable_[0]) &&
                filledImage(9, 30, Qt::cyan).save(openable_[1]));
        Document& document = editor.session.document;
        QByteArray opened;
        connect(&document, &Document::wasReset, this, [&] { opened = projectJson(document.project(), {}); });
        editor.window.files().open(openable_[0]);
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, [this] { QTimer::singleShot(0, this, &MonkeyTest::answer); });
        answering.start(5);

        const int actions = qEnvironmentVariableIsSet("TENDRIL_MONKEY_ACTIONS")
                                ? qEnvironmentVariableIntValue("TENDRIL_MONKEY_ACTIONS")
                                : 1000;
        for (int action = 1; action <= actions; ++action) {
            act();
            calm();
            if (action % 100 != 0)
                continue;
            if (action % 1000 == 0)
                qInfo("%d of %d actions", action, actions);
            editor.session.playback.stopRecording();
            QVERIFY2(parseProject(projectJson(document.project(), {}), {}), qPrintable(QString::number(action)));
            document.cancel();
            document.undoStack().setIndex(0);
            QVERIFY2(projectJson(document.project(), {}) == opened, qPrintable(QString::number(action)));
            if (dice_.below(2) == 0)
                document.undoStack().setIndex(document.undoStack().count());
        }
        for (const auto& [what, times] : tally_) {
            qInfo("%s: %d", qPrintable(what), times);
            QVERIFY2(times > 0 || actions < 10000, qPrintable(what)); // a short run may miss one by chance
        }
        answering.stop();
        editor_.reset();
    }
};

std::unique_ptr<QObject> monkeySuite() {
    return std::make_unique<MonkeyTest>();
}

} // namespace tendril::test

#include "monkey_test.moc"
