#include "document/export_draft.h"
#include "io/project/presets.h"
#include "io/project/project_file.h"
#include "io/project/take_library.h"
#include "tests/support/editor.h"
#include "tests/support/performers.h"
#include "views/inspector/inspector.h"

#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

namespace tendril::test {

class GalleryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itPlaysEachMoveAndAddsTheChosenInOneStep() {
        Editor editor(loadPreset("octopus").value());
        const std::vector<Take> before = editor.project().takes;
        editor.choose("addMoves");
        auto* tiles = editor.find<QListWidget>("moveTiles");
        const auto first = [tiles] { return tiles->item(0)->icon().pixmap(tiles->iconSize()).toImage(); };
        QCOMPARE(tiles->item(0)->text(), "Attack: whip");
        QTRY_VERIFY_WITH_TIMEOUT(
            !first().isNull() &&
                first() !=
                    filledImage(first().width(), first().height(), Qt::transparent).convertToFormat(first().format()),
            60'000);
        const QImage seen = first();
        QTRY_VERIFY(first() != seen);
        for (const char* label : {"Roar", "Attack: stab"}) {
            const QListWidgetItem* tile = tiles->findItems(label, Qt::MatchExactly).at(0);
            tiles->scrollToItem(tile);
            click(tiles->viewport(), tiles->visualItemRect(tile).center());
        }
        QTest::mouseClick(editor.find<QPushButton>("addChosenMoves"), Qt::LeftButton);
        for (const char* name : {"idle", "attack", "heavy_attack", "attack_stab", "death"})
            QVERIFY2(withName(editor.project().takes, name), name);
        QVERIFY(!withName(editor.project().takes, "roar"));
        QCOMPARE(editor.take().name, "attack");
        QCOMPARE(countOf(nextExportOf(editor.session.document).takes),
                 countOf(editor.project().takes) - countOf(before));
        editor.choose("undo");
        QVERIFY(editor.project().takes == before);
    }

    void aMoveIsAdjustedByItsTargetAndItsFields() {
        Editor editor(loadPreset("octopus").value());
        editor.choose("addMoves");
        QTest::keyClick(editor.find<QListWidget>("moveTiles")->window(), Qt::Key_Return);
        editor.activate();
        const Project made = editor.project();
        const QPointF target = editor.gripOf(Handle::Move);
        drag(editor.canvas(), {target, target + QPointF(10, -60)});
        QVERIFY(editor.take().move.isAimed &&
                editor.take().move.targetY > withName(made.takes, "attack")->move.targetY);
        QVERIFY(editor.take().keys != withName(made.takes, "attack")->keys);
        editor.type("impactFrame", "20");
        QCOMPARE(timeOf(editor.take(), "impact"), 20.0 / 30);
        auto* variants = editor.find("variant")->findChild<QComboBox*>();
        Q_EMIT variants->activated(variants->findText("Ram"));
        QCOMPARE(editor.take().move.recipe, "ram");
        QCOMPARE(editor.undoSteps(), 4);

        // An edit of the rig fits every move again, in the same undo step.
        const Project adjusted = editor.project();
        editor.session.document.select({creatureIn(made)});
        editor.window.findChild<Inspector*>()->reveal(creatureIn(made), "scale");
        editor.type("scale", "2");
        QVERIFY(withName(editor.project().takes, "hurt")->keys != withName(adjusted.takes, "hurt")->keys);
        editor.choose("undo");
        QVERIFY(editor.project() == adjusted);
    }

    void theStrikerShowsRedOnlyWhileItIsActive() {
        Editor editor(loadPreset("kraken").value());
        editor.clickInList("takeList", "slam");
        editor.session.playback.setPlaying(false);
        const auto redAt = [&](double time) {
            editor.session.playback.seek(time);
            const QImage shot = editor.canvas()->grab().toImage();
            int red = 0;
            for (int y = 0; y < shot.height(); ++y)
                for (int x = 0; x < shot.width(); ++x)
                    red += qRed(shot.pixel(x, y)) > 200 && qGreen(shot.pixel(x, y)) < 120 ? 1 : 0;
            return red;
        };
        const double impact = timeOf(editor.take(), "impact");
        const int hidden = redAt(impact);
        editor.choose("gameShapes");
        QVERIFY(redAt(impact) > hidden + 100 && redAt(impact) > redAt(0.3) + 100);
        editor.choose("gameShapes");
    }

    void takesComeFromTheLibraryAndFromOtherProjects() {
        const auto forget = qScopeGuard([] { QFile::remove(libraryTakes().value(0).filePath()); });
        Editor editor(loadPreset("kraken").value());
        editor.clickInList("takeList", "slam");
        editor.choose("saveToLibrary");
        QVERIFY(saveProject(editor.project(), editor.folder.filePath("other.tendril")));
        editor.session.document.reset(loadPreset("fox").value(), {});
        const QSignalSpy warnings(&editor.session.document, &Document::warned);
        editor.choose("addMoves");
        auto* tiles = editor.find<QListWidget>("moveTiles");
        tiles->clearSelection();
        tiles->findItems("Kraken - slam", Qt::MatchExactly).at(0)->setSelected(true);
        QTest::mouseClick(editor.find<QPushButton>("addChosenMoves"), Qt::LeftButton);
        QCOMPARE(editor.take().name, "slam");
        QVERIFY(warnings.last().first().toString().contains("Long arm"));

        editor.activate();
        editor.choose("addMoves");
        auto* fromProject = editor.find<QPushButton>("movesFromProject");
        editor.pickFile(editor.folder.filePath("other.tendril"), [&] { fromProject->click(); });
        QTRY_COMPARE(editor.find<QListWidget>("moveTiles")->count(), 5);
        QTest::mouseClick(editor.find<QPushButton>("addChosenMoves"), Qt::LeftButton);
        QVERIFY(withName(editor.project().takes, "slam 2") && withName(editor.project().takes, "death"));
    }
};

std::unique_ptr<QObject> gallerySuite() {
    return std::make_unique<GalleryTest>();
}

} // namespace tendril::test

#include "gallery_test.moc"
