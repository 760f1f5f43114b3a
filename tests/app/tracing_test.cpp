#include "image/picture.h"
#include "io/files.h"
#include "io/project/project_file.h"
#include "project/painted_edits.h"
#include "project/take_edits.h"
#include "rigging/anatomy.h"
#include "tests/support/editor.h"
#include "tests/support/layered_files.h"
#include "tests/support/paintings.h"
#include "views/dialogs/progress_dialog.h"
#include "views/picture/skeleton_items.h"
#include "views/picture/skeleton_view.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPainter>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>
#include <QThreadPool>
#include <QTimer>
#include <QTreeWidget>

namespace tendril::test {

class TracingTest : public QObject {
    Q_OBJECT

    static void dropPicture(Editor& editor, const QImage& picture) {
        QVERIFY(picture.save(editor.folder.filePath("Squid.png")));
        editor.dropFile(editor.canvas(), {12, 80}, editor.folder.filePath("Squid.png"));
        QCoreApplication::processEvents();
    }

    static const Creature& creatureIn(const Editor& editor) { return editor.project().rig.creatures.back(); }

    static const Anatomy& anatomyIn(const Editor& editor) { return *anatomyOf(creatureIn(editor).tracing).value(); }
    static QWidget* skeletonOf(const Editor& editor) { return editor.find<SkeletonView>()->viewport(); }
    static QPointF pixelAt(const Editor& editor, const Vec2& share) {
        return editor.find<SkeletonView>()->pixelOf(share);
    }

    /// The part whose pixels show at a share of the picture; null for the head's, and where there are none.
    static const Part* partAt(const Editor& editor, const Vec2& share) {
        const int cutOut = anatomyIn(editor).cutOutAt(share * 256);
        return cutOut > 0 ? partOf(editor.project().rig, pieceOfCutOut(creatureIn(editor), cutOut)) : nullptr;
    }

    static void stroke(const Editor& editor, const std::vector<Vec2>& shares) {
        std::vector<QPointF> pixels;
        pixels.reserve(shares.size());
        for (const Vec2& share : shares)
            pixels.push_back(pixelAt(editor, share));
        drag(skeletonOf(editor), pixels);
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
        QTRY_COMPARE(editor.view().toolKind(), Viewport::ToolKind::Picture);
        editor.activate();
        QVERIFY(editor.session.playback.isPlaying());
        QCOMPARE(countOf(creatureIn(editor).parts), 2);

        editor.clickInList("layerList", "<b>Left");
        QCOMPARE(partOf(editor.project().rig, editor.session.document.selection().at(0))->name, "<b>Left");
        QTest::keyClick(editor.find<QComboBox>("layerUse"), Qt::Key_End);
        QCOMPARE(countOf(creatureIn(editor).parts), 1);
        QCOMPARE(editor.find<QTreeWidget>("layerList")->topLevelItem(2)->text(1), "Skipped");
        editor.session.document.undoStack().undo();
        QTRY_COMPARE(editor.find<QTreeWidget>("layerList")->topLevelItem(2)->text(1), "Chain");

        click(skeletonOf(editor), pixelAt(editor, Vec2(190, 166) / 256));
        QTest::keyClick(editor.find<QComboBox>("limbRole"), Qt::Key_Up);
        QCOMPARE(withName(creatureIn(editor).parts, "Right")->role, Role::Tail);

        // Going further back than the cache does cuts the layers again, on another thread.
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up})
            QTest::keyClick(editor.find<QComboBox>("limbRole"), key);
        editor.session.document.undoStack().setIndex(editor.undoSteps() - 2);
        QVERIFY(!editor.find<QTreeWidget>("layerList")->isEnabled() || cachedAnatomyOf(creatureIn(editor).tracing));
        QTRY_VERIFY(editor.find<QTreeWidget>("layerList")->isEnabled());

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

    void aCancelledCutChangesNothing() {
        Editor editor;
        dropPicture(editor, paintedSwimmer(1).picture);
        const Project before = editor.project();
        const int steps = editor.undoSteps();
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&editor] {
            if (auto* dialog = editor.window.findChild<QProgressDialog*>())
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        user.start(20);
        bool wasPostponed = false;
        QTimer::singleShot(0, this, [&] { editor.session.document.whenEditable([&] { wasPostponed = true; }); });
        QVERIFY(!editor.session.editCut("Cut", [](Project& project, const ProgressMeter& meter) {
            project.rig.creatures.clear();
            while (meter.reach(0.5))
                QThread::msleep(5);
            return Result<>();
        }));
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.undoSteps(), steps);
        QVERIFY(!wasPostponed);
        QTRY_VERIFY(wasPostponed);
    }

    void aDroppedPictureComesAliveAndItsSkeletonCanBeEdited() {
        const Painted painted = paintedSwimmer(1);
        Editor editor;
        dropPicture(editor, painted.picture);
        QCOMPARE(countOf(editor.project().rig.creatures), 1); // the untouched preset made way
        QCOMPARE(creatureIn(editor).name, "Squid");
        QVERIFY(editor.session.playback.isPlaying());
        QCOMPARE(editor.take().name, "idle");
        const Project dropped = editor.project();
        const auto limb = [&](int index) { return partAt(editor, painted.shareAlong(index, 0.8)); };
        const Id first = limb(0)->id;

        click(skeletonOf(editor), pixelAt(editor, painted.shareAlong(3, 0.6)));
        editor.activate();
        editor.find<SkeletonView>()->setFocus();
        editor.key(Qt::Key_Delete);
        QCOMPARE(countOf(creatureIn(editor).parts), 3);
        QVERIFY(!limb(3));
        stroke(editor, {painted.shareAlong(3, 0.25), painted.shareAlong(3, 0.5), painted.shareAlong(3, 0.75),
                        painted.shareAlong(3, 1)});
        QVERIFY(limb(3)->role == Role::Arm && limb(3)->order() > 0);
        editor.choose("limbBehind");
        QVERIFY(limb(3)->order() < 0);
        QTest::keyClick(editor.find<QComboBox>("limbRole"), Qt::Key_Up);
        QCOMPARE(limb(3)->role, Role::Tail);

        const double length = limb(0)->restLength();
        const int key = anatomyIn(editor).keys[limb(0)->as<Appearance>().painting.cutOut];
        const std::vector<Vec2> pins = std::ranges::find(anatomyIn(editor).skeleton, key, &TracedLimb::key)->pins;
        stroke(editor, {pins[0], mix(pins[0], pins[1], 0.6)});
        CHECK_NEAR(length - limb(0)->restLength(), 0.6 * (pins[1] - pins[0]).norm() * 2.56, 0.05);
        QCOMPARE(limb(0)->id, first);
        QTest::mouseDClick(skeletonOf(editor), Qt::LeftButton, {},
                           pixelAt(editor, mix(pins[pins.size() - 2], pins.back(), 0.5)).toPoint());
        QCOMPARE(std::ranges::find(anatomyIn(editor).skeleton, key, &TracedLimb::key)->pins.size(), pins.size() + 1);

        QCOMPARE(editor.undoSteps(), 7);
        editor.choose("guessAgain");
        QVERIFY(creatureIn(editor).tracing.skeleton.empty());
        for (int step = 0; step < 7; ++step)
            editor.choose("undo");
        QVERIFY(editor.project().rig == dropped.rig);
    }

    void tilesPlayEachKindAndOneClickChooses() {
        Editor editor;
        dropPicture(editor, paintedQuadruped().picture);
        auto* tiles = editor.find<QListWidget>("kindTiles");
        QCOMPARE(tiles->count(), 9);
        QCOMPARE(tiles->currentRow(), 0);
        QCOMPARE(tiles->item(0)->text(), "Four legs");
        const auto tileAt = [tiles](int row) { return tiles->item(row)->icon().pixmap(tiles->iconSize()).toImage(); };
        QTRY_VERIFY_WITH_TIMEOUT(!tileAt(8).isNull() && tileAt(8).pixelColor(40, 40).alpha() > 0, 60'000);
        const QImage seen = tileAt(0);
        QTRY_VERIFY(tileAt(0) != seen);
        QVERIFY(withName(editor.project().takes, "run"));

        const QListWidgetItem* hops = tiles->findItems("Hops", Qt::MatchExactly).at(0);
        tiles->scrollToItem(hops);
        click(tiles->viewport(), tiles->visualItemRect(hops).center());
        QCOMPARE(creatureIn(editor).tracing.plan, BodyPlan::Blob);
        QVERIFY(!creatureIn(editor).hasLegs() && !withName(editor.project().takes, "run"));
        QCOMPARE(editor.take().name, "move");
        editor.choose("undo");
        QCOMPARE(tiles->currentRow(), 0);

        const QList<QGraphicsItem*> items = editor.find<SkeletonView>()->items();
        const QGraphicsItem* arrow = *std::ranges::find(items, int{FrontArrow::Type}, &QGraphicsItem::type);
        QCOMPARE(anatomyIn(editor).front, 0);
        click(skeletonOf(editor), editor.find<SkeletonView>()->mapFromScene(arrow->pos()));
        QCOMPARE(anatomyIn(editor).front, 180);
        QTest::keyClick(editor.find<QComboBox>("viewpoint"), Qt::Key_Down);
        QCOMPARE(creatureIn(editor).tracing.view, Viewpoint::Top);
    }

    void pixelsCanBeGivenMadeRigidAndErased() {
        const Painted painted = paintedSwimmer(1);
        Editor editor;
        dropPicture(editor, painted.picture);
        const Id arm = partAt(editor, painted.shareAlong(0, 0.8))->id;
        const Vec2 onHead = painted.shareAlong(0, 0);
        QVERIFY(!partAt(editor, onHead));
        editor.choose("givePixels");
        click(skeletonOf(editor), pixelAt(editor, painted.shareAlong(0, 0.8)));
        stroke(editor, {onHead, painted.shareAlong(0, 0.3)});
        QCOMPARE(partAt(editor, onHead)->id, arm);

        editor.choose("rigidPixels");
        stroke(editor, {painted.shareAlong(1, 0.6), painted.shareAlong(1, 0.8), painted.shareAlong(1, 1)});
        QVERIFY(!anatomyIn(editor).cutOuts[anatomyIn(editor).cutOutAt(painted.limbs[1][80])].stiffSpans.empty());

        editor.choose("erasePixels");
        editor.choose("lasso");
        const Vec2 tip = painted.shareAlong(2, 0.95);
        stroke(editor,
               {tip + Vec2(-0.06, -0.06), tip + Vec2(0.06, -0.06), tip + Vec2(0.06, 0.06), tip + Vec2(-0.06, 0.06)});
        QCOMPARE(anatomyIn(editor).cutOutAt(tip * 256), -1);
        QCOMPARE(editor.undoSteps(), 4);
        QVERIFY(parseProject(projectJson(editor.project(), QDir::root()), QDir::root())->rig == editor.project().rig);
    }

    void aStripOffersItsFrames() {
        QImage strip = filledImage(768, 256, Qt::transparent);
        for (int frame = 0; frame < 3; ++frame)
            QPainter(&strip).drawImage(256 * frame, 0, paintedQuadruped().picture);
        Editor editor;
        dropPicture(editor, strip);
        CHECK_BELOW(anatomyIn(editor).bounds().right(), 256);
        editor.find<QSpinBox>("stripFrame")->setValue(3);
        CHECK_BELOW(511, anatomyIn(editor).bounds().left());
        QCOMPARE(std::ranges::count_if(creatureIn(editor).parts, &Part::isLeg), 4);
    }

    void aRecoloredPictureKeepsTheRigAndTheTakes() {
        QImage picture = paintedSwimmer(1).picture;
        Editor editor;
        dropPicture(editor, picture);
        const Id limb = creatureIn(editor).parts[3].id;
        editor.session.document.editTake("Key", [limb](Take& take) { putKey(take, limb, "damping", 1, 0.6); });
        const Project before = editor.project();
        picture.invertPixels();
        QVERIFY(picture.save(editor.folder.filePath("Elite.png")));
        editor.pickFile(editor.folder.filePath("Elite.png"), [&] { editor.choose("replacePicture"); });
        QVERIFY(creatureIn(editor).tracing.picture.source.ends_with("Elite.png"));
        QVERIFY(partOf(editor.project().rig, limb)->as<Chain>().image != partOf(before.rig, limb)->as<Chain>().image);
        QVERIFY(editor.project().takes == before.takes);
        editor.choose("undo");
        QVERIFY(editor.project().rig == before.rig);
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
        const Vec2 onLimb = paintedSwimmer(1).shareAlong(3, 0.6);
        const Id limb = partAt(editor, onLimb)->id;
        editor.session.document.editTake("Key", [limb](Take& take) { putKey(take, limb, "damping", 1, 0.6); });
        click(skeletonOf(editor), pixelAt(editor, onLimb));
        editor.choose("removeLimb");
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

std::unique_ptr<QObject> tracingSuite() {
    return std::make_unique<TracingTest>();
}

} // namespace tendril::test

#include "tracing_test.moc"
