#include "base/words.h"
#include "export/rest.h"
#include "image/picture.h"
#include "io/files.h"
#include "io/picture_warnings.h"
#include "io/project/project_file.h"
#include "project/objects.h"
#include "project/painted_edits.h"
#include "project/pictures.h"
#include "project/take_edits.h"
#include "project/validate.h"
#include "render/renderer.h"
#include "rig/value_text.h"
#include "rigging/painting.h"
#include "rigging/picture_rig.h"
#include "rigging/recutting/recutting.h"
#include "rigging/recutting/reloading.h"
#include "tests/support/layered_files.h"
#include "tests/support/paintings.h"
#include "tests/support/scenes.h"

#include <QBuffer>
#include <QPainter>
#include <QTemporaryDir>

namespace tendril::test {

/// Each limb is painted in a hue of its own, so a part's paint says which limb it is, whatever was done to the picture.
class RecuttingTest : public QObject {
    Q_OBJECT

    /// A file in a paint program. One with a single sheet is saved flat.
    struct Canvas {
        QSize size{256, 256};
        std::vector<Sheet> sheets;

        QImage flat() const { return paintedFrom(size, sheets); }
        void transform(const QSize& newSize, const QTransform& change) {
            for (Sheet& sheet : sheets) {
                const QRect area = change.mapRect(QRect(sheet.corner, sheet.pixels.size()));
                sheet.pixels = sheet.pixels.transformed(change, Qt::SmoothTransformation);
                sheet.corner = area.topLeft();
            }
            size = newSize;
        }
        QRect ink() const {
            const QImage picture = flat();
            QRect bounds;
            for (int y = 0; y < size.height(); ++y)
                for (int x = 0; x < size.width(); ++x)
                    bounds |= qAlpha(picture.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
            return bounds;
        }
    };

    QTemporaryDir folder_;

    QString source() const { return folder_.filePath("art"); }
    void write(const QByteArray& bytes) const { QVERIFY(writeFile(source(), bytesOf(bytes))); }

    static QByteArray encoded(const QImage& picture, const char* format = "png") {
        QBuffer buffer;
        picture.save(&buffer, format);
        return buffer.data();
    }
    static QByteArray encoded(const Canvas& canvas) {
        return canvas.sheets.size() == 1 ? encoded(canvas.flat()) : psdOf(canvas.size, canvas.sheets);
    }

    Project rigged(const Canvas& canvas) const {
        write(encoded(canvas));
        return rigPictureFiles({}, {source()}, {3, 1}, {}).value().project;
    }

    /// As a project is opened after its picture has been saved again.
    std::string reopen(Project& project, const QByteArray& picture) const {
        write(picture);
        project = parseProject(projectJson(project, QDir::root()), QDir::root()).value();
        return joined(reloadSources(project), "\n");
    }

    static Canvas flatCanvas(const Painted& painted) { return {painted.picture.size(), {{"", painted.picture}}}; }

    /// Its layers all have one name, which so tells nothing.
    static Canvas layeredCanvas(int seed) {
        Canvas canvas;
        for (int limb = 0; limb < 4; ++limb) {
            const Vec2 way = direction(20 + 46 * limb + 8 * seededNumber(seed, limb));
            const Vec2 root = Vec2(128, 85) + 25 * way;
            const Vec2 tip = Vec2(128, 85) + 120 * way;
            canvas.sheets.push_back(
                limbSheet("Arm", {root.x(), root.y()}, {tip.x(), tip.y()}, 8, Painted::hueOf(limb)));
        }
        canvas.sheets.push_back(ellipseSheet("Dome", {83, 30, 90, 90}, Qt::gray));
        canvas.sheets.push_back(ellipseSheet("Horn", {112, 14, 26, 30}, Painted::hueOf(4)));
        return canvas;
    }

    static Creature& creatureIn(Project& project) { return project.rig.creatures.at(0); }

    static int hueIndexOf(const QColor& color) {
        return color.alpha() > 0 && color.saturation() > 150 ? (color.hue() + 30) / 60 % 6 : -1;
    }

    /// The limb that most of a part's paint is from.
    static int limbOf(const Part& part) {
        const QImage picture = decodePicture(*part.as<Appearance>().image.file);
        std::array<int, 6> counts{};
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (const int limb = hueIndexOf(picture.pixelColor(x, y)); limb >= 0)
                    ++counts[limb];
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    static Part& partOn(Project& project, int limb) {
        std::vector<Part>& parts = creatureIn(project).parts;
        return parts.at(
            std::ranges::find_if(parts, [limb](const Part& part) { return part.isPainted() && limbOf(part) == limb; }) -
            parts.begin());
    }

    static Canvas without(Canvas canvas, int limb) {
        for (Sheet& sheet : canvas.sheets)
            for (int y = 0; y < sheet.pixels.height(); ++y)
                for (int x = 0; x < sheet.pixels.width(); ++x)
                    if (hueIndexOf(sheet.pixels.pixelColor(x, y)) == limb)
                        sheet.pixels.setPixel(x, y, 0);
        return canvas;
    }

    /// Five pixels of grey on the edge of the ink that is met first from a side, which changes its bounds.
    static void dab(Sheet& sheet, bool fromLeft) {
        sheet.pixels = sheet.pixels.copy(sheet.pixels.rect().adjusted(-4, -4, 4, 4));
        sheet.corner -= QPoint(4, 4);
        const QSize size = sheet.pixels.size();
        for (int index = 0; index < size.width() * size.height(); ++index) {
            const QPoint at = fromLeft ? QPoint(index / size.height(), index % size.height())
                                       : QPoint(index % size.width(), index / size.width());
            if (qAlpha(sheet.pixels.pixel(at)) > 200)
                return QPainter(&sheet.pixels).fillRect(QRect(at - QPoint(2, 2), QSize(5, 5)), Qt::gray);
        }
    }

    /// The mean difference in a premultiplied channel, between the rest pose and the picture.
    static double restErrorOf(const Project& project, const QImage& picture) {
        const Creature& creature = project.rig.creatures[0];
        const QImage rest =
            Renderer().picture(shapesOf(restClipOf(project.rig, 30)->frame(0)),
                               {canvasOf(creature)->centre(), creature.tracing.pixelsPerUnit, picture.size()});
        const QImage wanted = picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        double sum = 0;
        for (qsizetype byte = 0; byte < rest.sizeInBytes(); ++byte)
            sum += std::abs(rest.constBits()[byte] - wanted.constBits()[byte]);
        return sum / static_cast<double>(rest.sizeInBytes());
    }

    using Settings = std::vector<std::tuple<Id, std::string, Value>>;

    /// Keys every part, and sets properties of each and of the head, which it returns.
    static Settings editAll(Project& project) {
        const Id head = creatureIn(project).id;
        Settings settings{{head, "facing", std::string("flip")},
                          {head, "stride", 0.77},
                          {head, "plantToes", true},
                          {head, "imageFilter", std::string("nearest")},
                          {head, "order", 3}};
        for (const Part& part : creatureIn(project).parts) {
            const int limb = limbOf(part);
            putKey(project.takes[0], part.id, "angle", 1, 10.0 * limb);
            settings.insert(settings.end(), {{part.id, "order", 20 + limb}, {part.id, "phase", 7.0 + limb}});
            if (part.isChain()) {
                putKey(project.takes[1], part.id, "pose", 1, Curve::flat(limb));
                settings.insert(settings.end(), {{part.id, "curl", 5.0 + limb}, {part.id, "points", 30 + limb}});
            } else if (part.isLeg()) {
                const bool isLeft = part.as<Leg>().kneeSide == KneeSide::Left;
                settings.insert(settings.end(), {{part.id, "footDistance", 0.5 + limb / 64.0},
                                                 {part.id, "knee", 0.3},
                                                 {part.id, "kneeSide", std::string(isLeft ? "right" : "left")}});
            } else {
                settings.emplace_back(part.id, "pivotX", 0.25);
            }
        }
        for (const auto& [id, key, value] : settings)
            if (!setValue(project, id, key, value))
                qFatal("%s cannot be set", key.c_str());
        return settings;
    }

    /// What has been lost, or has moved to another limb.
    static QString lossesIn(const Project& project, const Project& edited, const Settings& settings) {
        QStringList losses;
        for (const Part& part : edited.rig.creatures[0].parts)
            if (const Part* now = partOf(project.rig, part.id);
                !now || limbOf(*now) != limbOf(part) || now->kind() != part.kind() || now->name != part.name)
                return toQt(part.name);
        for (const auto& [id, key, value] : settings)
            if (valueOf(project, id, key) != value)
                losses << toQt(nameOf(project, id) + '.' + key + '=' + valueText(valueOf(project, id, key)));
        for (int take = 0; take < countOf(edited.takes); ++take)
            if (project.takes[take].keys != edited.takes[take].keys)
                losses << "keys";
        return losses.join(' ');
    }

    /// One save. It returns the canvas that is saved, which lacks a limb only this once.
    static Canvas change(Canvas& canvas, int what, Dice& dice) {
        const QRect ink = canvas.ink();
        const auto some = [&dice](int most) { return 1 + dice.below(most); };
        const auto shift = [&canvas](const QSize& size, const QPoint& by) {
            canvas.transform(size, QTransform::fromTranslate(by.x(), by.y()));
        };
        if (what == 0) {
            const QPoint margin(some(150), some(150));
            shift(canvas.size + QSize(margin.x() + some(150), margin.y() + some(150)), margin);
        } else if (what == 1) {
            shift(canvas.size, QPoint(dice.below(canvas.size.width() - ink.width()),
                                      dice.below(canvas.size.height() - ink.height())) -
                                   ink.topLeft());
        } else if (what == 2) {
            shift(ink.size(), -ink.topLeft());
        } else if (what == 3) {
            // Into the tips of the limbs.
            Canvas cropped = canvas;
            const QRect kept =
                ink.adjusted(some(ink.width() / 12), 0, -some(ink.width() / 12), -some(ink.height() / 12));
            cropped.transform(kept.size(), QTransform::fromTranslate(-kept.left(), -kept.top()));
            return cropped;
        } else if (what == 4) {
            const double scale = ink.width() > 280 ? 0.75 : 1.5;
            canvas.transform(canvas.size * scale, QTransform::fromScale(scale, scale));
        } else if (what == 5) {
            dab(canvas.sheets[dice.below(std::max(countOf(canvas.sheets) - 1, 1))], dice.below(2) == 0);
        } else {
            return without(canvas, dice.below(3));
        }
        return canvas;
    }

private Q_SLOTS:
    void everyKeyAndSettingStaysOnItsLimb_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 6; ++seed)
            QTest::addRow("%s %d", std::array{"swimmer", "walker", "layered"}[seed % 3], seed) << seed;
    }
    void everyKeyAndSettingStaysOnItsLimb() {
        QFETCH(int, seed);
        Dice dice(seed);
        Canvas canvas = seed % 3 == 2   ? layeredCanvas(seed)
                        : seed % 3 == 1 ? flatCanvas(paintedWalker(seed))
                                        : flatCanvas(paintedSwimmer(seed / 3 + 1, 256, seed * 20));
        Project project = rigged(canvas);
        QVERIFY(countOf(creatureIn(project).parts) >= 3);
        const Settings settings = editAll(project);
        const Project edited = project;

        const double size = canvas.ink().width() / defaultPixelsPerUnit;
        std::vector changes{0, 1, 2, 3, 4, 5, 6};
        while (!changes.empty()) {
            const int what = changes[dice.below(countOf(changes))];
            std::erase(changes, what);
            const Canvas saved = change(canvas, what, dice);
            const Project before = project;
            const auto half = [&dice](const QByteArray& whole) {
                return whole.left(static_cast<int>(dice.between(0.3, 0.9) * countOf(whole)));
            };
            QVERIFY(reopen(project, half(encoded(saved.flat(), "jpeg"))).ends_with("own copy is used"));
            QVERIFY(project == before);
            reopen(project, half(encoded(saved))); // a PSD may already have all of its layers
            QCOMPARE(lossesIn(project, edited, settings), "");
            reopen(project, encoded(saved));
            const Creature& creature = creatureIn(project);
            QCOMPARE(creature.tracing.picture.file->width, saved.size.width());
            QVERIFY2(lossesIn(project, edited, settings).isEmpty(),
                     qPrintable(QString("change %1: %2").arg(what).arg(lossesIn(project, edited, settings))));
            QCOMPARE(creature.parts.size(), edited.rig.creatures[0].parts.size());
            CHECK_NEAR(canvas.ink().width() / creature.tracing.pixelsPerUnit / size, 1, 0.05);
            CHECK_BELOW(std::hypot(creature.x - edited.rig.creatures[0].x, creature.y - edited.rig.creatures[0].y),
                        0.02);
        }
    }

    void repairsMoveWithTheArtAndTheRestPoseIsThePicture() {
        const Painted painted = paintedSwimmer(2);
        Canvas canvas = flatCanvas(painted);
        Project project = rigged(canvas);
        const Id creature = creatureIn(project).id;
        QVERIFY(addRepair(project, creature, {Repair::Kind::RemoveLimb, {painted.shareAlong(1, 0.6)}}));
        QVERIFY(addRepair(project, creature, {Repair::Kind::InFront, {painted.shareAlong(3, 0.6)}}));
        const Project repaired = project;
        for (const auto& [size, change] : {std::pair(QSize(600, 400), QTransform::fromTranslate(300, 20)),
                                           {{600, 400}, QTransform(-1, 0, 0, 1, 600, 0)},
                                           {{400, 600}, QTransform(0, 1, -1, 0, 400, 0)},
                                           {{900, 900}, QTransform(2, 0, 0, 2, 60, 30)}}) {
            canvas.transform(size, change);
            QCOMPARE(reopen(project, encoded(canvas)), "");
            QCOMPARE(lossesIn(project, repaired, {}), "");
            QCOMPARE(countOf(creatureIn(project).parts), 4);
            QVERIFY(partOn(project, 3).order() > 0);
            CHECK_NEAR(partOn(project, 0).restLength() / repaired.rig.creatures[0].parts[0].restLength(), 1, 0.25);
            CHECK_BELOW(restErrorOf(project, canvas.flat()), 0.1);
        }
    }

    void anErasedLimbStaysOnlyForItsEdits_data() {
        QTest::addColumn<QString>("edit");
        for (const char* edit : {"none", "key", "tuning", "name", "control", "pose", "child", "prop"})
            QTest::addRow("%s", edit) << edit;
    }
    void anErasedLimbStaysOnlyForItsEdits() {
        QFETCH(QString, edit);
        Canvas canvas = flatCanvas(paintedSwimmer(1));
        Project project = rigged(canvas);
        // Guesses that a repaint has changed are still no edits.
        dab(canvas.sheets[0], true);
        reopen(project, encoded(canvas));
        const Id arm = partOn(project, 2).id;
        if (edit == "key") {
            putKey(project.takes[0], arm, "curl", 1, 40.0);
        } else if (edit == "tuning" || edit == "name") {
            QVERIFY(edit == "name" ? setValue(project, arm, "name", std::string("Whip"))
                                   : setValue(project, arm, "damping", 2.0));
        } else if (edit == "control") {
            Control& control = project.rig.controls.emplace_back();
            std::tie(control.id, control.name, control.subject) = std::tuple(project.freeId(), "Reach", arm);
        } else if (edit == "pose") {
            project.poses.push_back({"Coiled", {{arm, 0, Curve::flat(30)}}});
        } else if (edit == "child") {
            Part socket = defaultPart(PartKind::Socket);
            std::tie(socket.id, socket.name, socket.parent) = std::tuple(project.freeId(), "Grip", arm);
            creatureIn(project).parts.push_back(socket);
        } else if (edit == "prop") {
            Prop& prop = project.rig.props.emplace_back();
            std::tie(prop.id, prop.name, prop.parent) = std::tuple(project.freeId(), "Ball", arm);
        }
        const Project edited = project;

        canvas.transform({400, 300}, QTransform::fromTranslate(90, 10));
        reopen(project, encoded(without(canvas, 2)));
        QCOMPARE(partOf(project.rig, arm) != nullptr, edit != "none");
        QCOMPARE(countOf(pictureWarnings(project)), edit == "none" ? 0 : 1);
        canvas.transform({400, 400}, QTransform::fromTranslate(-70, 100));
        reopen(project, encoded(canvas));
        QVERIFY(partOn(project, 2).id == arm || edit == "none");
        QCOMPARE(creatureIn(project).parts.size(), edited.rig.creatures[0].parts.size());
        QVERIFY(pictureWarnings(project).empty() && project.poses == edited.poses && project.takes == edited.takes);
        QVERIFY(project.rig.controls == edited.rig.controls && project.rig.props == edited.rig.props);
    }

    void aKeyedLimbThatNoLongerStandsOutIsFoundAgain() {
        Painted painted = paintedSwimmer(0);
        Project project = rigged(flatCanvas(painted));
        const Settings settings = editAll(project);
        const Project edited = project;
        QPainter painter(&painted.picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::gray);
        painter.drawEllipse(QPoint(128, 170), 50, 60);
        painter.end();
        reopen(project, encoded(painted.picture));
        QCOMPARE(lossesIn(project, edited, settings), "");
        QCOMPARE(pictureWarnings(project), std::vector<std::string>());
    }

    void aLimbThatIsRedrawnInAnotherPoseKeepsItsKeys() {
        const auto paintedWith = [](double curl) {
            Painted painted(256);
            for (const double way : {20, 90, 160})
                painted.paintLimb(Vec2(128, 90) + 30 * direction(way), 90, 8, 3,
                                  [=](double place) { return way + (way == 20 ? curl * place : 0); });
            painted.paintBody({128, 90}, {40, 40});
            return painted;
        };
        Project project = rigged(flatCanvas(paintedWith(60)));
        const Id arm = partOn(project, 0).id;
        putKey(project.takes[0], arm, "damping", 1, 2.0);
        QCOMPARE(reopen(project, encoded(paintedWith(-130).picture)), "");
        QVERIFY(partOn(project, 0).id == arm && countOf(creatureIn(project).parts) == 3);
        CHECK_BELOW(restErrorOf(project, paintedWith(-130).picture), 0.1);
    }

    void aBackdropThatDoesNotGrowWithTheCanvasIsStillLeftOut() {
        for (const bool isFlat : {true, false}) {
            Canvas canvas = layeredCanvas(0);
            canvas.sheets.insert(canvas.sheets.begin(), {"Layer 1", filledImage(256, 256, Qt::white)});
            Project project = rigged(isFlat ? Canvas{canvas.size, {{"", canvas.flat()}}} : canvas);
            const Project before = project;
            canvas.transform({400, 300}, QTransform::fromTranslate(90, 10));
            QCOMPARE(reopen(project, isFlat ? encoded(canvas.flat()) : encoded(canvas)), "");
            QCOMPARE(lossesIn(project, before, {}), "");
            QCOMPARE(creatureIn(project).parts.size(), before.rig.creatures[0].parts.size());
            QCOMPARE(creatureIn(project).length, before.rig.creatures[0].length);
            const Project reloaded = project;
            QVERIFY(reloadSources(project).empty() && project == reloaded);
        }
    }

    void aWrongPictureThatIsSavedInBetweenDoesNoHarm() {
        Canvas canvas = flatCanvas(paintedSwimmer(2));
        Project project = rigged(canvas);
        const Settings settings = editAll(project);
        const Project edited = project;
        QCOMPARE(reopen(project, encoded(paintedSerpent(0).picture.scaled(500, 500))), "");
        QCOMPARE(lossesIn(project, edited, settings), "");
        canvas.transform({400, 300}, QTransform::fromTranslate(90, 10));
        QCOMPARE(reopen(project, encoded(canvas)), "");
        QCOMPARE(lossesIn(project, edited, settings), "");
        QCOMPARE(countOf(creatureIn(project).parts), 5);
    }

    void aSerpentKeepsItsHeadThoughItsTailIsPaintedLarger() {
        Painted painted = paintedSerpent(0);
        Project project = rigged(flatCanvas(painted));
        const Creature before = creatureIn(project);
        for (int point = 75; point < 118; ++point)
            painted.paintBody(painted.limbs[0][point], {19, 19});
        const Vec2 eye = painted.limbs[0][116];
        QPainter(&painted.picture).fillRect(QRectF(eye.x() - 4, eye.y() - 4, 9, 9), Qt::black);
        QVERIFY(anatomyOf({imageOf(painted.picture), {}, BodyPlan::Serpent}).value()->cutOuts[1].spine[0].x() > 128);
        QCOMPARE(reopen(project, encoded(painted.picture)), "");
        const Creature& after = creatureIn(project);
        QVERIFY(after.x == before.x && after.heading == before.heading);
        CHECK_BELOW(partOf(project.rig, before.parts[0].id)->as<Chain>().painting.skin->origin.x(), 70);
        CHECK_BELOW(restErrorOf(project, painted.picture), 0.1);
    }

    void repairsAndAnotherKindKeepWhatTheUserSet() {
        const Painted painted = paintedWalker(1);
        Project project = rigged(flatCanvas(painted));
        const Id creature = creatureIn(project).id;
        const Settings settings = editAll(project);
        std::get<Route>(project.takes[1].tracks[0].segments[0].source).waypoints[1].position.x() += 1;
        const Project edited = project;
        const double length = partOn(project, 0).restLength();
        QVERIFY(addRepair(project, creature,
                          {Repair::Kind::MoveRoot, {painted.shareAlong(0, 0.15), painted.shareAlong(0, 0.45)}}));
        CHECK_BELOW(partOn(project, 0).restLength(), 0.8 * length);
        QCOMPARE(lossesIn(project, edited, settings), "");
        QVERIFY(project.takes == edited.takes);

        Tracing tracing = creatureIn(project).tracing;
        tracing.plan = BodyPlan::Blob;
        tracing.view = Viewpoint::Top;
        QVERIFY(retrace(project, creature, tracing) && validate(project));
        QCOMPARE(lossesIn(project, edited, settings), "");
        QVERIFY(creatureIn(project).swayAngle > 0 && edited.rig.creatures[0].swayAngle == 0);
        CHECK_NEAR(project.takes[1].onlyRoute()->length(), edited.takes[1].onlyRoute()->length(), 1e-6);

        QVERIFY(addRepair(project, creature, {Repair::Kind::Behind, {painted.shareAlong(2, 0.6)}}));
        QVERIFY(partOn(project, 2).order() < 0);
    }

    void aChoiceOutlivesAGuessThatAgreesWithIt() {
        Project project = rigged(flatCanvas(paintedSwimmer(1, 256, 90)));
        QCOMPARE(std::exchange(creatureIn(project).facing, Facing::Lean), Facing::Rotate);
        for (const BodyPlan plan : {BodyPlan::Blob, BodyPlan::Swimmer}) {
            Tracing tracing = creatureIn(project).tracing;
            tracing.view = Viewpoint::Top; // where a blob is guessed to lean
            tracing.plan = plan;
            QVERIFY(retrace(project, creatureIn(project).id, tracing));
            QCOMPARE(creatureIn(project).facing, Facing::Lean);
        }
    }

    void loopsThatWereNotEditedFollowTheKindAfterARepaint() {
        Canvas canvas = flatCanvas(paintedSwimmer(1));
        Project project = rigged(canvas);
        creatureIn(project).speed = 9;
        canvas.transform(canvas.size, QTransform::fromScale(0.7, 0.7));
        const std::vector<Take> takes = project.takes;
        QCOMPARE(reopen(project, encoded(canvas)), "");
        QVERIFY(project.takes == takes && takes[0].onlyRoute()->length() > 0);
        Tracing tracing = creatureIn(project).tracing;
        tracing.plan = BodyPlan::Plant;
        QVERIFY(retrace(project, creatureIn(project).id, tracing));
        for (const Take& take : project.takes)
            CHECK_BELOW(take.onlyRoute()->length(), 1e-9);
    }

    void whatWasDeletedOrRootedElsewhereStaysSo() {
        Canvas canvas = flatCanvas(paintedSwimmer(1));
        Project project = rigged(canvas);
        std::erase(creatureIn(project).parts, Part(partOn(project, 0)));
        partOn(project, 1).parent = partOn(project, 2).id;
        partOn(project, 1).along = 0.5;
        const Part mounted = partOn(project, 1);
        creatureIn(project).tracing.guesses.clear(); // as in a file of format 3
        for (const bool fromLeft : {true, false}) {
            dab(canvas.sheets[0], fromLeft);
            QCOMPARE(reopen(project, encoded(canvas)), "");
            QCOMPARE(countOf(creatureIn(project).parts), 3);
            const Part& now = partOn(project, 1);
            QVERIFY(now.parent == mounted.parent && now.along == mounted.along && now.offsetX == mounted.offsetX);
        }
    }

    void aChainWithItsOwnPictureKeepsItsLook() {
        Canvas canvas = flatCanvas(paintedTentacle(0));
        write(encoded(canvas));
        Project project = plainProject();
        QVERIFY(paintChain(project, chainId, readImage(source()).value()));
        const Settings settings{{chainId, "tint", Color{255, 0, 0}}, {chainId, "curl", 25.0}, {chainId, "width", 0.9}};
        for (const auto& [id, key, value] : settings)
            QVERIFY(setValue(project, id, key, value));
        const Project edited = project;
        dab(canvas.sheets[0], true);
        QCOMPARE(reopen(project, encoded(canvas)), "");
        QVERIFY(chainOf(project).image != edited.rig.creatures[0].parts[0].as<Chain>().image);
        QCOMPARE(lossesIn(project, edited, settings), "");
        CHECK_NEAR(chainOf(project).restLength() / edited.rig.creatures[0].parts[0].restLength(), 1, 0.03);
    }

    void picturesInKeysAndLockedRigsAreTheProjectsToo() {
        Canvas canvas = flatCanvas(paintedSwimmer(1));
        Project project = rigged(canvas);
        const Id arm = partOn(project, 1).id;
        putKey(project.takes[0], arm, "curl", 1, 40.0);
        setLocked(project, project.takes[0].id, true);
        project.rig.creatures.clear();
        dropLooseEnds(project);
        const QString hurt = folder_.filePath("hurt.jpg");
        const QByteArray jpeg = encoded(canvas.flat(), "jpeg");
        QVERIFY(writeFile(hurt, bytesOf(jpeg.left(jpeg.size() * 3 / 4))));
        putKey(project.takes[0], arm, "image", 0.5, readImage(hurt).value());
        QCOMPARE(pictureSourcesOf(project), (std::vector{source().toStdString(), hurt.toStdString()}));
        QVERIFY(pictureWarnings(project).at(0).starts_with("hurt.jpg: the file is cut short"));

        QVERIFY(writeFile(hurt, bytesOf(jpeg)));
        canvas.transform({400, 300}, QTransform::fromTranslate(90, 10));
        QCOMPARE(reopen(project, encoded(canvas)), "");
        const Take& take = project.takes[0];
        QCOMPARE(take.lockedRig->creatures[0].tracing.picture.file->width, 400);
        QCOMPARE(limbOf(*partOf(*take.lockedRig, arm)), 1);
        QVERIFY(findKeys(take.keys, arm, "curl"));
        QCOMPARE(std::get<Image>(findKeys(take.keys, arm, "image")->keys[0].value).file->bytes, jpeg.toStdString());
    }
};

std::unique_ptr<QObject> recuttingSuite() {
    return std::make_unique<RecuttingTest>();
}

} // namespace tendril::test

#include "recutting_test.moc"
