#include "project/take_edits.h"
#include "tests/support/editor.h"
#include "views/timeline/key_curve.h"
#include "views/timeline/key_rows.h"

#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QSettings>

namespace tendril::test {

class TimelineTest : public QObject {
    Q_OBJECT

    const Row widthRow_{Row::Keys, chainId, "width"};

    static Project keyedProject() {
        Project project = plainProject();
        Take& take = addWanderingTake(project, 6);
        for (const double time : {1, 2, 4})
            putKey(take, chainId, "width", time, time / 4);
        return project;
    }

    static bool sameTimes(const std::vector<double>& times, const std::vector<double>& expected) {
        return std::ranges::equal(times, expected, [](double a, double b) { return std::abs(a - b) < 1e-9; });
    }

    static void chooseFirstIn(Editor& editor, const char* name) {
        auto* menu = editor.window.findChild<QMenu*>(name);
        menu->popup({});
        menu->actions().at(0)->trigger();
        menu->hide();
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void keysAreBoxedDraggedCopiedAndDeleted() {
        Editor editor(keyedProject());
        auto* rows = editor.find<KeyRows>("keyRows");
        const auto at = [&](double time, double down = 0) {
            return QPointF(rows->xOf(time), rows->yOf(widthRow_) + down);
        };
        const auto times = [&] { return itemTimes(editor.take(), widthRow_); };

        drag(rows->viewport(), {at(0.5, -8), at(2.5, 8)});
        drag(rows->viewport(), {at(2), at(2.51)});
        QVERIFY(sameTimes(times(), {1.5, 2.5, 4})); // on frames
        QCOMPARE(editor.undoSteps(), 1);

        drag(rows->viewport(), {at(2.5), at(3)}, false);
        editor.key(Qt::Key_Escape);
        QVERIFY(sameTimes(times(), {1.5, 2.5, 4}));

        editor.key(Qt::Key_C, Qt::ControlModifier);
        click(rows->viewport(), {rows->xOf(4.5), 24});
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(sameTimes(times(), {1.5, 2.5, 4, 4.5, 5.5}));
        click(rows->viewport(), at(1.5), Qt::ShiftModifier);
        editor.key(Qt::Key_Delete);
        QVERIFY(sameTimes(times(), {2.5, 4}));

        click(rows->viewport(), at(2.5));
        editor.choose("easeHold");
        QVERIFY(editor.take().keys[0].at(3.9) == Value(0.5));
        while (editor.undoSteps() > 0)
            editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == keyedProject());
    }

    void theInspectorKeysAndAutoKeys() {
        Project project = plainProject();
        addWanderingTake(project, 6);
        Editor editor(project);
        editor.clickInList("outliner", "Tail");
        editor.session.playback.seek(1);
        QTest::mouseClick(editor.find("key width"), Qt::LeftButton);
        editor.session.playback.seek(3);
        editor.type("width", "1.5");
        QVERIFY(sameTimes(itemTimes(editor.take(), widthRow_), {1, 3}));
        editor.key(Qt::Key_K);
        editor.type("curl", "90");
        QVERIFY(sameTimes(itemTimes(editor.take(), {Row::Keys, chainId, "curl"}), {0, 3}));
        QVERIFY(editor.project().rig == project.rig);

        const Vec2 head = editor.session.playback.frame().creatures[0].pose.origin;
        editor.session.document.select({creatureId});
        drag(editor.canvas(), {editor.pixelOf(head), editor.pixelOf(head + Vec2(0, -1))});
        CHECK_NEAR(std::get<double>(findKeys(editor.take().keys, creatureId, "shiftY")->at(3)), -1, 0.002);
    }

    void theCurveEditorMovesKeysAndHandles() {
        Editor editor(keyedProject());
        editor.choose("showCurve");
        auto* curve = editor.find<KeyCurve>("keyCurve");
        curve->grab();
        drag(curve->viewport(), {curve->keyPixel(1), {curve->xOf(3), curve->keyPixel(2).y()}});
        CHECK_NEAR(editor.take().keys[0].keys[1].time, 3, 1e-9);
        CHECK_NEAR(std::get<double>(editor.take().keys[0].keys[1].value), 1, 0.002);
        curve->grab();
        drag(curve->viewport(), {curve->handlePixel(0, &Key::leave), {curve->xOf(1.5), curve->keyPixel(1).y()}});
        CHECK_BELOW((editor.take().keys[0].keys[0].leave - Vec2(0.25, 1)).norm(), 0.01);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void markersAreAddedRenamedAndMoved() {
        Editor editor(keyedProject());
        auto* rows = editor.find<KeyRows>("keyRows");
        editor.session.playback.seek(2);
        editor.key(Qt::Key_M);
        drag(rows->viewport(), {{rows->xOf(2), rows->yOf({})}, {rows->xOf(0.8), rows->yOf({})}});
        QTest::mouseDClick(rows->viewport(), Qt::LeftButton, {}, QPointF(rows->xOf(0.8), rows->yOf({})).toPoint());
        auto* dialog = editor.find<QInputDialog>();
        dialog->setTextValue("bite");
        dialog->accept();
        QCOMPARE(editor.take().markers.at(0).name, "bite");
        CHECK_NEAR(editor.take().markers[0].time, 0.8, 1e-9);
    }

    void aRangeIsMarkedRepeatedLoopedAndTrimmed() {
        Editor editor(keyedProject());
        auto* rows = editor.find<KeyRows>("keyRows");
        drag(rows->viewport(), {{rows->xOf(2), 5}, {rows->xOf(4), 5}});
        drag(rows->viewport(), {{rows->xOf(4), 5}, {rows->xOf(2.2), 5}});
        QVERIFY(sameTimes({editor.take().range().from, editor.take().range().to}, {2, 2.2}));
        editor.key(Qt::Key_Space);
        QTest::qWait(500);
        QVERIFY(editor.session.playback.isPlaying());
        CHECK_NEAR(editor.session.playback.time(), 2.1, 0.1 + 1e-9);
        editor.key(Qt::Key_Space);

        editor.session.playback.seek(5);
        editor.key(Qt::Key_O);
        editor.key(Qt::Key_L);
        QVERIFY(editor.find<QLabel>("seam")->text().contains("90 frames"));
        editor.choose("trim");
        CHECK_NEAR(editor.take().duration(), 3, 1e-9);
        editor.choose("showFrames");
        QVERIFY(editor.find<QLabel>("time")->text().endsWith("/ 90"));
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonScrolls() {
        Editor editor(keyedProject());
        auto* rows = editor.find<KeyRows>("keyRows");
        const double x = rows->xOf(4);
        const double second = rows->xOf(5) - x;
        wheel(rows->viewport(), {x, 60}, 4);
        CHECK_NEAR(rows->xOf(4), x, 1e-6);
        QVERIFY(rows->xOf(5) - x > 2 * second);
        drag(rows->viewport(), {{x, 60}, {x + 50, 60}}, true, Qt::MiddleButton);
        CHECK_NEAR(rows->xOf(4), x + 50, 1e-6);
    }

    void takesAreManagedFromTheMenus() {
        Editor editor(keyedProject());
        editor.choose("duplicateTake");
        editor.choose("starred");
        editor.choose("lock");
        QVERIFY(editor.take().name == "take 2" && editor.take().starred && editor.take().lockedRig);
        editor.choose("deleteTake");
        editor.session.playback.seek(2);
        editor.choose("split");
        CHECK_NEAR(editor.take().duration(), 4, 1e-9);
        chooseFirstIn(editor, "joinMenu");
        CHECK_NEAR(editor.take().duration(), 6, 1e-9);
        editor.choose("pathToKeys");
        QVERIFY(editor.take().onlyRoute());
        chooseFirstIn(editor, "loopPointsMenu");
        QVERIFY(editor.take().loop && editor.take().hasRange());

        editor.choose("newLine");
        editor.find<QInputDialog>()->accept();
        editor.choose("inPlace");
        editor.session.playback.setPlaying(false);
        editor.session.playback.seek(2);
        CHECK_NEAR(editor.session.playback.frame().travel.x(), 10, 1e-9);
        QCOMPARE(countOf(editor.project().takes), 4);
    }

    void aPunchInStopsByItselfAndCanBeUndone() {
        Project project = keyedProject();
        project.takes[0].rangeStart = 0.2;
        project.takes[0].rangeEnd = 0.6;
        Editor editor(project);
        editor.choose("recordPunchIn");
        editor.key(Qt::Key_R);
        QTRY_VERIFY(!editor.session.playback.isRecording());
        QCOMPARE(countOf(editor.take().tracks[0].segments), 2);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor.project() == project);
    }
};

std::unique_ptr<QObject> timelineSuite() {
    return std::make_unique<TimelineTest>();
}

} // namespace tendril::test

#include "timeline_test.moc"
