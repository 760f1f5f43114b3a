#include "io/files.h"
#include "project/take_edits.h"
#include "rigging/anatomy.h"
#include "tests/support/editor.h"
#include "tests/support/layered_files.h"
#include "tests/support/paintings.h"
#include "views/dialogs/progress_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QThreadPool>
#include <QTimer>
#include <QTreeWidget>

namespace tendril::test {

class RepairTest : public QObject {
    Q_OBJECT

    static void dropPicture(Editor& editor, const QImage& picture) {
        QVERIFY(picture.save(editor.folder.filePath("Squid.png")));
        editor.dropFile(editor.canvas(), {12, 80}, editor.folder.filePath("Squid.png"));
        QCoreApplication::processEvents();
    }

    static const Creature& creatureIn(const Editor& editor) { return editor.project().rig.creatures.back(); }

    /// Where a point of a limb is on screen, once the take is still.
    static QPointF pixelOn(Editor& editor, int limb, double place) {
        editor.session.playback.setPlaying(false);
        if (!QTest::qWaitFor([&] { return editor.session.playback.isSimulated(); }))
            qFatal("the take was not simulated");
        const auto [body, pose] = editor.session.playback.frame().creatures.back();
        const auto points = pose.pointsOf(body->limbs.at(limb));
        return editor.pixelOf(pose.inWorld(points[std::lround(place * (countOf(points) - 1))]));
    }

private Q_SLOTS:
    void aDroppedLayeredFileListsItsLayersAndFollowsThePaintProgram() {
        QThreadPool& pool = *QThreadPool::globalInstance();
        const auto restore = qScopeGuard([&pool, threads = pool.maxThreadCount()] { pool.setMaxThreadCount(threads); });
        pool.setMaxThreadCount(1); // as on one core, where a job in this pool would wait for itself
        Editor editor;
        const QString path = editor.folder.filePath("Squid.ora");
        std::vector sheets{limbSheet("<b>Left", {110, 100}, {30, 220}, 10, Qt::red),
                           limbSheet("Right", {146, 100}, {226, 220}, 10, Qt::green),
                           ellipseSheet("Dome", {78, 20, 100, 95}, Qt::gray)};
        QVERIFY(writeFile(path, bytesOf(openRasterOf({256, 256}, sheets))));
        editor.dropFile(editor.canvas(), {12, 80}, path);
        QTRY_COMPARE(editor.view().toolKind(), Viewport::ToolKind::Repair);
        editor.activate();
        QVERIFY(editor.session.playback.isPlaying());
        QCOMPARE(countOf(creatureIn(editor).parts), 2);

        editor.clickInList("layerList", "<b>Left");
        QCOMPARE(partOf(editor.project().rig, editor.session.document.selection().at(0))->name, "<b>Left");
        QTest::keyClick(editor.find<QComboBox>("layerUse"), Qt::Key_End);
        QCOMPARE(countOf(creatureIn(editor).parts), 1);
        QCOMPARE(editor.find<QTreeWidget>("layerList")->topLevelItem(2)->text(1), "Skipped");
        editor.session.document.undoStack().undo();
        QCOMPARE(editor.find<QTreeWidget>("layerList")->topLevelItem(2)->text(1), "Chain");

        sheets.erase(sheets.begin() + 1);
        sheets.push_back(ellipseSheet("Eye", {110, 50, 20, 20}, Qt::white));
        QVERIFY(writeFile(path, bytesOf(openRasterOf({256, 256}, sheets))));
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QLabel>("notice")->text().contains("\"Right\" has been removed"), 30'000);
        QCOMPARE(countOf(creatureIn(editor).parts), 3);
        QCOMPARE(editor.find<QTreeWidget>("layerList")->topLevelItem(2)->text(0), "Right (removed)");
    }

    void longWorkShowsItsProgressAndCanBeCancelled() {
        Editor editor;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&editor] {
            if (auto* dialog = editor.window.findChild<QProgressDialog*>(); dialog && dialog->value() == 50)
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        user.start(20);
        QVERIFY(!runWithProgress(&editor.window, "Waiting", [](const ProgressMeter& meter) {
            while (meter.reach(0.5))
                QThread::msleep(5);
        }));
        QVERIFY(runWithProgress(&editor.window, "Waiting", [](const ProgressMeter&) { QThread::msleep(600); }));
    }

    void aDroppedPictureComesAliveAndCanBeRepaired() {
        Editor editor;
        dropPicture(editor, paintedSwimmer(1).picture);
        QCOMPARE(countOf(editor.project().rig.creatures), 1); // the untouched preset made way
        QCOMPARE(creatureIn(editor).name, "Squid");
        QCOMPARE(editor.view().toolKind(), Viewport::ToolKind::Repair);
        QVERIFY(editor.session.playback.isPlaying());
        QCOMPARE(editor.take().name, "idle");
        QCOMPARE(countOf(creatureIn(editor).parts), 4);

        click(editor.canvas(), pixelOn(editor, 3, 0.6));
        QCOMPARE(countOf(creatureIn(editor).parts), 3);
        const double length = creatureIn(editor).parts[0].restLength();
        drag(editor.canvas(), {pixelOn(editor, 0, 0), pixelOn(editor, 0, 0.5)});
        CHECK_NEAR(creatureIn(editor).parts[0].restLength() / length, 0.5, 0.15);
        editor.choose("repairInFront");
        click(editor.canvas(), pixelOn(editor, 1, 0.6));
        QVERIFY(creatureIn(editor).parts[1].order() > 0);

        auto* front = editor.find<QComboBox>("front");
        QCOMPARE(front->currentText(), "Faces up");
        QTest::keyClick(front, Qt::Key_Down);
        QCOMPARE(std::abs(creatureIn(editor).heading), 180);
        QTest::keyClick(editor.find<QComboBox>("bodyPlan"), Qt::Key_End);
        QCOMPARE(creatureIn(editor).tracing.plan, BodyPlan::Blob);

        QCOMPARE(editor.undoSteps(), 6);
        for (int step = 0; step < 5; ++step)
            editor.choose("undo");
        QCOMPARE(countOf(creatureIn(editor).parts), 4);
        QVERIFY(creatureIn(editor).tracing.repairs.empty());
    }

    void aChainDrawnOverARiggedPictureIsTraced() {
        Painted painted(256);
        painted.paintBody({128, 128}, {110, 100});
        painted.paintLimb({70, 128}, 120, 10, 8, [](double) { return 0; });
        Editor editor;
        dropPicture(editor, painted.picture);
        QVERIFY(editor.find<QLabel>("notice")->text().startsWith("No limbs"));
        editor.session.playback.setPlaying(false);
        editor.session.playback.seek(0);
        editor.key(Qt::Key_3);
        drag(editor.canvas(), {editor.pixelOf({-0.58, 0}), editor.pixelOf({0.62, 0})});
        QVERIFY(creatureIn(editor).parts.at(0).isPainted());
        CHECK_NEAR(creatureIn(editor).parts[0].restLength(), 1.2, 0.15);
    }

    void newFromPictureKeepsTheProjectWhereThePictureIsRefused() {
        Editor editor;
        const Project before = editor.project();
        QVERIFY(filledImage(20, 20, Qt::blue).save(editor.folder.filePath("blue.png")));
        editor.pickFile(editor.folder.filePath("blue.png"), [&] { editor.choose("newFromPicture"); });
        QVERIFY(editor.find<QMessageBox>()->text().contains("blue.png: the picture is all one colour"));
        editor.find<QMessageBox>()->close();
        QVERIFY(editor.project() == before);

        QVERIFY(paintedSerpent(0).picture.save(editor.folder.filePath("Snake.png")));
        editor.pickFile(editor.folder.filePath("Snake.png"), [&] { editor.choose("newFromPicture"); });
        QCOMPARE(creatureIn(editor).name, "Snake");
        QVERIFY(editor.session.document.isModified());
    }

    void removingAKeyedLimbSaysWhatGoesWithIt() {
        Editor editor;
        dropPicture(editor, paintedSwimmer(1).picture);
        const Id limb = creatureIn(editor).parts[3].id;
        editor.session.document.editTake("Key", [limb](Take& take) { putKey(take, limb, "damping", 1, 0.6); });
        click(editor.canvas(), pixelOn(editor, 3, 0.6));
        QVERIFY(!partOf(editor.project().rig, limb));
        QVERIFY(editor.find<QLabel>("notice")->text().contains("keys and controls have gone"));
    }

    void aPictureThatIsOnlyInAKeyIsReloadedOnceItIsWhole() {
        Editor editor;
        const QString path = editor.folder.filePath("hurt.jpg");
        QVERIFY(paintedSwimmer(0).picture.save(path));
        const Image first = readImage(path).value();
        editor.session.document.editTake(
            "Key", [&](Take& take) { putKey(take, creatureIn(editor).id, "image", 0.123, first); });
        const auto keyed = [&] {
            return std::get<Image>(findKeys(editor.take().keys, creatureIn(editor).id, "image")->keys[0].value);
        };
        QVERIFY(paintedSwimmer(1).picture.save(editor.folder.filePath("next.jpg")));
        const auto next = QByteArray::fromStdString(readImage(editor.folder.filePath("next.jpg"))->file->bytes);
        QVERIFY(writeFile(path, bytesOf(next.left(next.size() * 2 / 3))));
        QTRY_VERIFY(editor.find<QLabel>("notice")->text().contains("hurt.jpg: the file is cut short or damaged"));
        QVERIFY(keyed() == first);
        QVERIFY(writeFile(path, bytesOf(next)));
        QTRY_VERIFY(keyed().file->bytes == next.toStdString());
    }

    void repaintingTheSourceReloadsIt() {
        Editor editor;
        dropPicture(editor, paintedSwimmer(0).picture);
        QVERIFY(paintedSwimmer(2).picture.save(editor.folder.filePath("Squid.png")));
        QTRY_COMPARE(countOf(creatureIn(editor).parts), 5);
    }
};

std::unique_ptr<QObject> repairSuite() {
    return std::make_unique<RepairTest>();
}

} // namespace tendril::test

#include "repair_test.moc"
