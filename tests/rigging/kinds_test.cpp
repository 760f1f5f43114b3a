#include "export/rest.h"
#include "image/picture.h"
#include "io/project/project_file.h"
#include "project/objects.h"
#include "project/painted_edits.h"
#include "project/validate.h"
#include "render/renderer.h"
#include "rigging/analysis/morphology.h"
#include "rigging/picture_rig.h"
#include "rigging/recutting/skeleton_edits.h"
#include "tests/support/paintings.h"
#include "tests/support/scenes.h"

#include <QPainter>

#include <set>

namespace tendril::test {

/// Pictures of each kind of animal, and of what people bring them on.
class KindsTest : public QObject {
    Q_OBJECT

    static Project rigged(const Tracing& tracing) {
        Project project;
        static_cast<void>(addTracedCreature(project, tracing).value());
        if (const Result<> valid = validate(project); !valid)
            qFatal("%s", valid.error().c_str());
        return project;
    }

    static const Creature& creatureIn(const Project& project) { return project.rig.creatures.front(); }
    static Anatomy anatomyIn(const Project& project) { return *anatomyOf(creatureIn(project).tracing).value(); }
    static int countWith(const Project& project, Role role) {
        return static_cast<int>(std::ranges::count(creatureIn(project).parts, role, &Part::role));
    }

    static QImage drawn(const Frame& frame, int side = 256) {
        return Renderer().picture(shapesOf({frame.creatures}), {Vec2::Zero(), defaultPixelsPerUnit, {side, side}});
    }
    static QImage restOf(const Project& project) { return drawn(restClipOf(project.rig, 30)->frame(0)); }

    static analysis::Mask inkOf(const QImage& picture) {
        const auto pixels = analysis::gridOf(picture);
        return pixels.map([&](int at) { return qAlpha(pixels[at]) > 127; });
    }

    /// A soft edge may leave a speck of a few pixels, which is none.
    static int piecesIn(const QImage& picture) {
        const auto regions = regionsOf(inkOf(picture), analysis::Touching::ByCorners);
        return static_cast<int>(
            std::ranges::count_if(regions.cells, [](const auto& cells) { return cells.size() > 4; }));
    }

    /// The share of the ink of the second that differs between the two.
    static double inkErrorOf(const QImage& one, const QImage& other) {
        const analysis::Mask own = inkOf(one);
        const analysis::Mask wanted = inkOf(other);
        return 1.0 * areaOf(own.map([&](int at) { return own[at] != wanted[at]; })) / areaOf(wanted);
    }

    static std::vector<Frame> framesOf(const Project& project, const char* take) {
        Player player = playerOf(project, *withName(project.takes, take));
        std::vector<Frame> frames;
        frames.reserve(23);
        for (int frame = 0; frame < 23; ++frame)
            frames.push_back(player.frameAt(player.span().from + player.span().length() * frame / 23));
        return frames;
    }

    /// Round the tip of each part that has the role.
    static std::vector<Box> sweepsOf(const Project& project, const char* take, Role role) {
        std::vector<Box> boxes(countWith(project, role));
        for (const Frame& frame : framesOf(project, take)) {
            const auto& [body, pose] = frame.creatures.front();
            for (int index = 0; const Limb& limb : body->limbs)
                if (limb.part.role == role)
                    boxes[index++].include(pose.inWorld(pose.pointsOf(limb).back()));
        }
        return boxes;
    }

    static QImage over(QImage backdrop, const QImage& picture) {
        QPainter(&backdrop).drawImage(0, 0, picture);
        return backdrop;
    }

    /// A body on one fore leg and one hind leg, as an animal looks squarely from the side.
    static Tracing profileOfAnAnimal() {
        Painted painted(256);
        painted.paintBody({128, 100}, {90, 45});
        for (const double x : {80, 176})
            painted.paintLimb({x, 125}, 95, 11, 9, [](double) { return 90; });
        return {.picture = imageOf(painted.picture), .plan = BodyPlan::Quadruped, .front = 0, .view = Viewpoint::Side};
    }

    static bool hasShadow(const QImage& picture) {
        return contains(anatomyOf({imageOf(picture)}).value()->cutOuts, true, &CutOut::isShadow);
    }

private Q_SLOTS:
    void anAnimalIsKnownEitherWayRoundAndStaysWhole_data() {
        QTest::addColumn<QImage>("picture");
        QTest::addColumn<BodyPlan>("plan");
        QTest::addColumn<Viewpoint>("view");
        QTest::addColumn<int>("front");
        QTest::addColumn<int>("legs");
        QTest::addRow("right") << paintedQuadruped().picture << BodyPlan::Quadruped << Viewpoint::Side << 0 << 4;
        QTest::addRow("left") << paintedQuadruped().picture.mirrored(true, false) << BodyPlan::Quadruped
                              << Viewpoint::Side << 180 << 4;
        QTest::addRow("biped") << paintedBiped().picture << BodyPlan::Biped << Viewpoint::Front << 0 << 2;
        QTest::addRow("flyer") << paintedFlyer().picture << BodyPlan::Flyer << Viewpoint::Front << 90 << 0;
    }
    void anAnimalIsKnownEitherWayRoundAndStaysWhole() {
        QFETCH(QImage, picture);
        QFETCH(BodyPlan, plan);
        QFETCH(Viewpoint, view);
        QFETCH(int, front);
        QFETCH(int, legs);
        const Project project = rigged({imageOf(picture)});
        QCOMPARE(anatomyIn(project).plan, plan);
        QCOMPARE(anatomyIn(project).view, view);
        QCOMPARE(anatomyIn(project).front, front);
        QCOMPARE(countWith(project, Role::Leg), legs);
        QCOMPARE(countOf(project.takes), legs > 0 ? 3 : 2);
        CHECK_BELOW(inkErrorOf(restOf(project), picture), 0.005);
        for (const Take& take : project.takes) {
            CHECK_BELOW(playerOf(project, take).loopReport()->seamAfter, 0.1);
            for (const Frame& frame : framesOf(project, take.name.c_str()))
                QCOMPARE(piecesIn(drawn(frame, 420)), 1);
        }
    }

    void feetStandInIdleAndStepInMove() {
        for (const Painted& painted : {paintedQuadruped(), paintedBiped()}) {
            const Project project = rigged({imageOf(painted.picture)});
            for (const Box& box : sweepsOf(project, "idle", Role::Leg))
                CHECK_BELOW(box.size().maxCoeff(), 0.005);
            for (const Box& box : sweepsOf(project, "move", Role::Leg))
                CHECK_BELOW(0.12, box.size().minCoeff());
        }
    }

    void legsThatHideTheirFarSideGetDarkerCopiesThatStepInTurn() {
        const Tracing tracing = profileOfAnAnimal();
        const Project project = rigged(tracing);
        QCOMPARE(countWith(project, Role::Leg), 4);
        CHECK_BELOW(inkErrorOf(restOf(project), decodePicture(*tracing.picture.file)), 0.005);
        const Anatomy anatomy = anatomyIn(project);
        const CutOut& copy = anatomy.cutOuts.back();
        const QPoint shin = QPointF(copy.spine[1].x(), copy.spine[1].y()).toPoint();
        QCOMPARE(restOf(project).pixel(shin), decodePicture(*tracing.picture.file).pixel(shin));
        CHECK_BELOW(qGray(copy.pixels.pixel(shin - copy.corner)), 0.8 * qGray(restOf(project).pixel(shin)));
        double widest = 0;
        for (const Frame& frame : framesOf(project, "move")) {
            const auto& [body, pose] = frame.creatures.front();
            const auto footOf = [&](int cutOut) {
                const Id part = pieceOfCutOut(creatureIn(project), cutOut);
                return pose
                    .pointsOf(*std::ranges::find(body->limbs, part, [](const Limb& limb) { return limb.part.id; }))
                    .back();
            };
            widest = std::max<double>(widest, (footOf(countOf(anatomy.cutOuts) - 1) - footOf(copy.nearLeg)).norm());
        }
        CHECK_BELOW(0.3, widest);
    }

    void aFarLegKeepsItsPartThroughEditsAndGoesWhenAThirdLegIsDrawn() {
        Project project = rigged(profileOfAnAnimal());
        const Creature before = creatureIn(project);
        for (int edit = 0; edit < 2; ++edit) {
            const std::vector<TracedLimb> skeleton = skeletonOf(anatomyIn(project));
            TracedLimb leg = *std::ranges::find(skeleton, Role::Leg, &TracedLimb::role);
            leg.pins.front().y() -= 0.02;
            QVERIFY(putLimb(project, before.id, leg));
            QVERIFY(std::ranges::equal(creatureIn(project).parts, before.parts, {}, &Part::id, &Part::id));
        }
        QVERIFY(setValue(project, before.parts.back().id, "tint", Color{1, 0, 0}));
        QVERIFY(putLimb(project, before.id, {400, Role::Leg, true, {{0.5, 0.42}, {0.5, 0.56}}}));
        QCOMPARE(countWith(project, Role::Leg), 3);
    }

    void legsFromAboveSwingHoweverTheyWerePainted() {
        Painted painted(256);
        painted.paintBody({128, 128}, {36, 36});
        for (const double side : {-1, 1})
            for (const double degrees : {55, 95, 155})
                painted.paintLimb(Vec2(128, 128) + 30 * direction(side * degrees), 85, 5, 3,
                                  [=](double) { return side * degrees; });
        const Project project = rigged(
            {.picture = imageOf(painted.picture), .plan = BodyPlan::Crawler, .front = 0, .view = Viewpoint::Top});
        QCOMPARE(countWith(project, Role::Leg), 6);
        CHECK_BELOW(0.4, creatureIn(project).stride);
    }

    void aProfileOnOneLongFootGetsItsOtherLegAndKeepsItsTail() {
        Painted painted(256);
        painted.paintLimb({128, 130}, 100, 14, 12, [](double) { return 90; });
        painted.paintLimb({150, 110}, 110, 12, 8, [](double) { return 62; });
        painted.paintBody({128, 90}, {45, 60});
        QPainter(&painted.picture).fillRect(86, 222, 54, 18, Painted::hueOf(0));
        const Project project = rigged(
            {.picture = imageOf(painted.picture), .plan = BodyPlan::Biped, .front = 180, .view = Viewpoint::Side});
        const Anatomy anatomy = anatomyIn(project);
        QCOMPARE(countWith(project, Role::Leg), 2);
        QCOMPARE(anatomy.cutOutAt({92, 230}), anatomy.cutOuts.back().nearLeg);
        QCOMPARE(anatomy.cutOutAt({135, 230}), anatomy.cutOuts.back().nearLeg);
    }

    void aFishsTailFinKeepsItsShape() {
        Painted painted(256);
        painted.paintBody({150, 128}, {90, 40});
        QPainter painter(&painted.picture);
        painter.setBrush(Qt::red);
        painter.drawPolygon(QPolygon({{80, 128}, {10, 60}, {10, 196}}));
        painter.end();
        const Project project =
            rigged({.picture = imageOf(painted.picture), .plan = BodyPlan::Fish, .front = 0, .view = Viewpoint::Side});
        std::set<double> places;
        for (const SkinVertex& vertex : creatureIn(project).parts.front().as<Appearance>().painting.skin->vertices)
            if (vertex.position.x() < 40)
                places.insert(vertex.place);
        QCOMPARE(countOf(places), 1);
    }

    void anUprightSwimmerLeansAndASidewaysOneTurns() {
        const auto facingOf = [](double turned) {
            return creatureIn(rigged({imageOf(paintedSwimmer(1, 256, turned).picture), {}, BodyPlan::Swimmer})).facing;
        };
        QCOMPARE(facingOf(0), Facing::Lean);
        QCOMPARE(facingOf(90), Facing::Rotate);
    }

    void aHeadOnAStemKeepsItsShape() {
        Painted painted(256);
        painted.paintLimb({128, 250}, 150, 7, 7, [](double) { return -90; });
        painted.paintBody({128, 64}, {48, 48});
        const Project project = rigged(
            {.picture = imageOf(painted.picture), .plan = BodyPlan::Plant, .front = 90, .view = Viewpoint::Side});
        const Skin& skin = *creatureIn(project).parts.front().as<Appearance>().painting.skin;
        std::set<double> places;
        for (const SkinVertex& vertex : skin.vertices)
            if (vertex.position.y() < 70)
                places.insert(vertex.place);
        QCOMPARE(countOf(places), 1);
    }

    void wingsBeatAsMirrorImages() {
        const std::vector<Box> tips = sweepsOf(rigged({imageOf(paintedFlyer().picture)}), "move", Role::Wing);
        QCOMPARE(countOf(tips), 2);
        CHECK_BELOW(0.8, tips[0].size().y());
        CHECK_NEAR(tips[0].centre().x(), -tips[1].centre().x(), 0.06);
        CHECK_NEAR(tips[0].size().y(), tips[1].size().y(), 0.08);
    }

    void aStrokeGetsTheRoleThatItLooksLike() {
        const Anatomy anatomy = anatomyIn(rigged({imageOf(paintedQuadruped().picture)}));
        const auto roleOf = [&](const Vec2& root, const Vec2& tip) {
            return limbAlong(anatomy, {root / 256, tip / 256}).role;
        };
        QCOMPARE(roleOf({66, 150}, {66, 212}), Role::Leg);
        QCOMPARE(roleOf({52, 110}, {20, 75}), Role::Tail);
        QCOMPARE(roleOf({200, 103}, {240, 103}), Role::Jaw);
    }

    void aStrokeAlongALimbRedrawsIt() {
        const Painted painted = paintedSwimmer(1);
        Project project = rigged({imageOf(painted.picture)});
        const auto partOn = [&] {
            const int cutOut = anatomyIn(project).cutOutAt(painted.limbs[1][80]);
            return *partOf(project.rig, pieceOfCutOut(creatureIn(project), cutOut));
        };
        const Part before = partOn();
        const std::vector stroke{painted.shareAlong(1, 0), painted.shareAlong(1, 0.35), painted.shareAlong(1, 0.7),
                                 painted.shareAlong(1, 1)};
        QVERIFY(putLimb(project, creatureIn(project).id, limbAlong(anatomyIn(project), stroke)));
        QCOMPARE(countOf(creatureIn(project).parts), 4);
        QCOMPARE(partOn().id, before.id);
        CHECK_BELOW(before.restLength(), partOn().restLength());
    }

    void anArmAcrossTheBodyLeavesTheBodyBeyondIt() {
        Painted painted(256);
        painted.paintBody({128, 100}, {90, 70});
        painted.paintLimb({180, 235}, 215, 9, 9, [](double) { return -90; });
        const Project project =
            rigged({.picture = imageOf(painted.picture),
                    .plan = BodyPlan::Swimmer,
                    .skeleton = {{1, Role::Spine, false, {{0.35, 0.4}}},
                                 {2, Role::Arm, false, {painted.shareAlong(0, 0), painted.shareAlong(0, 1)}}}});
        QCOMPARE(anatomyIn(project).cutOutAt({180, 100}), 1);
        QCOMPARE(anatomyIn(project).cutOutAt({205, 100}), 0);
        QCOMPARE(anatomyIn(project).cutOutAt({160, 100}), 0);
    }

    void anOpenJawShowsAnInside() {
        Project project = rigged({imageOf(paintedQuadruped().picture)});
        const Id creature = creatureIn(project).id;
        QVERIFY(putLimb(project, creature, {300, Role::Jaw, false, {Vec2(196, 106) / 256, Vec2(238, 104) / 256}}));
        const auto darkRedIn = [](const QImage& picture) {
            return std::ranges::count_if(analysis::gridOf(picture).values, [](QRgb pixel) {
                return qAlpha(pixel) == 255 && qRed(pixel) < 90 && qRed(pixel) > 2 * qGreen(pixel);
            });
        };
        QCOMPARE(darkRedIn(restOf(project)), 0);
        QVERIFY(setValue(project, creature, "jaw", 1.0));
        CHECK_BELOW(40, static_cast<double>(darkRedIn(drawn(framesOf(project, "idle").front()))));
    }

    void aCurledLimbThatIsPosedStraightKeepsItsWidth() {
        const Painted painted = paintedTentacle(0);
        Project project = rigged({imageOf(painted.picture), {}, BodyPlan::Plant});
        const int area = areaOf(inkOf(painted.picture));
        const Id stem = creatureIn(project).parts.front().id;
        QVERIFY(setValue(project, stem, "pose", Curve::flat(0)) && setValue(project, stem, "poseWeight", 1.0));
        const Frame frame = framesOf(project, "idle").front();
        const auto points = frame.creatures[0].pose.pointsOf(frame.creatures[0].body->limbs[0]);
        CHECK_NEAR((points.back() - points.front()).norm() / creatureIn(project).parts.front().restLength(), 1, 0.02);
        const analysis::Mask ink = inkOf(drawn(frame, 900));
        QCOMPARE(countOf(regionsOf(ink, analysis::Touching::BySides).cells), 1);
        CHECK_NEAR(1.0 * areaOf(ink) / area, 1, 0.06);
    }

    void aShadowStaysOnTheGround() {
        QImage shade = filledImage(256, 256, Qt::transparent);
        QPainter painter(&shade);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 100));
        painter.drawEllipse(30, 208, 190, 30);
        painter.end();
        const Project project = rigged({imageOf(over(shade, paintedQuadruped().picture)), {}, BodyPlan::Quadruped});
        QCOMPARE(countWith(project, Role::Leg), 4);
        const int index =
            static_cast<int>(withName(creatureIn(project).parts, "Shadow") - creatureIn(project).parts.data());
        Box places;
        for (const Frame& frame : framesOf(project, "run"))
            for (const auto& [body, pose] = frame.creatures[0]; const Limb& limb : body->limbs)
                if (limb.part.id == creatureIn(project).parts.at(index).id)
                    places.include(pose.inWorld(pose.anchors[limb.index].position));
        CHECK_BELOW(places.size().y(), 1e-3);
    }

    void aGlowIsNoShadowButAShadowAsLargeAsTheCreatureIs() {
        const auto disc = [](const QRect& box, const QColor& color) {
            QImage picture = filledImage(128, 128, Qt::transparent);
            QPainter painter(&picture);
            painter.setPen(Qt::NoPen);
            painter.setBrush(color);
            painter.drawEllipse(box);
            return picture;
        };
        QVERIFY(!hasShadow(over(disc({4, 24, 120, 80}, QColor(0, 40, 160, 90)), disc({9, 29, 110, 70}, Qt::blue))));
        const QImage flying = over(disc({20, 70, 80, 50}, QColor(0, 0, 0, 64)), disc({20, 5, 80, 50}, Qt::red));
        QVERIFY(hasShadow(flying));
        QCOMPARE(anatomyOf({imageOf(flying)}).value()->frames, 1);
        // From three quarters above, the feet reach below the shadow.
        QImage standing = over(disc({10, 66, 100, 40}, QColor(24, 0, 53, 153)), disc({30, 10, 70, 76}, Qt::red));
        QPainter(&standing).fillRect(60, 80, 10, 42, Qt::red);
        QVERIFY(hasShadow(standing));
    }

    void chequersBordersAndRulesAreLeftOut() {
        const QImage animal = paintedQuadruped().picture;
        std::vector backdrops(3, filledImage(256, 256, Qt::white));
        for (int cell = 0; cell < 32 * 32; ++cell)
            if ((cell / 32 + cell) % 2 == 0)
                QPainter(backdrops.data()).fillRect(cell % 32 * 8, cell / 32 * 8, 8, 8, QColor(204, 204, 204));
        backdrops[1].fill(Qt::black);
        QPainter(&backdrops[1]).fillRect(3, 3, 250, 250, QColor(250, 240, 200));
        for (int row = 10; row < 256; row += 20)
            QPainter(&backdrops[2]).fillRect(0, row, 256, 1, QColor(150, 180, 230));
        for (const QImage& backdrop : backdrops)
            CHECK_BELOW(inkErrorOf(restOf(rigged({imageOf(over(backdrop, animal))})), animal), 0.05);
    }

    void aLassoTakesACreatureOutOfAScene() {
        const QImage animal = paintedFlyer().picture;
        QImage scene(256, 256, QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 256 * 256; ++pixel) {
            const double patch = seededNumber(pixel / 256 / 11 * 99 + pixel % 256 / 13, 0);
            scene.setPixel(pixel % 256, pixel / 256,
                           qRgb(20, static_cast<int>(110 + 90 * patch), static_cast<int>(200 - 50 * patch)));
        }
        Project project = rigged({imageOf(over(scene, animal))});
        QVERIFY(anatomyIn(project).notes.at(0).find("lasso") != std::string::npos);
        QVERIFY(
            addArea(project, creatureIn(project).id,
                    {TracedArea::Use::Keep,
                     {{0.02, 0.15}, {0.5, 0.27}, {0.98, 0.15}, {0.98, 0.5}, {0.6, 0.82}, {0.4, 0.82}, {0.02, 0.5}}}));
        CHECK_BELOW(inkErrorOf(pictureOf(anatomyIn(project)), animal), 0.05);
        QCOMPARE(anatomyIn(project).plan, BodyPlan::Flyer);
    }

    void pixelArtKeepsItsPalette() {
        QImage art = paintedQuadruped().picture.scaled(48, 48).convertToFormat(QImage::Format_ARGB32);
        for (int pixel = 0; pixel < 48 * 48; ++pixel)
            if (const QRgb color = art.pixel(pixel % 48, pixel / 48); qAlpha(color) < 255)
                art.setPixel(pixel % 48, pixel / 48, 0);
        const std::vector<QRgb> own = analysis::gridOf(art).values;
        const std::set<QRgb> palette(own.begin(), own.end());
        for (const Frame& frame : framesOf(rigged({imageOf(art), {}, BodyPlan::Quadruped}), "move"))
            for (const QRgb pixel : analysis::gridOf(drawn(frame, 80)).values)
                QVERIFY(palette.contains(pixel));
    }

    void aSpriteOfManyColorsOnASoftShadowIsStillPixelArt() {
        QImage sprite = filledImage(48, 48, Qt::transparent);
        for (int pixel = 0; pixel < 30 * 30; ++pixel)
            sprite.setPixel(9 + pixel % 30, 8 + pixel / 30, qRgb(8 * (pixel % 30), 8 * (pixel / 30), 90));
        for (int column = 0; column < 40; ++column)
            sprite.setPixel(4 + column, 38, qRgba(0, 0, 0, 10 + 2 * column));
        QVERIFY(anatomyOf({imageOf(sprite)}).value()->pixelArt);
        const QImage smooth = paintedQuadruped().picture.scaled(48, 48, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QVERIFY(!anatomyOf({imageOf(smooth)}).value()->pixelArt);
    }

    void aRigidAreaGoesWholeToOnePart() {
        Tracing tracing = profileOfAnAnimal();
        tracing.skeleton = {{1, Role::Spine, false, {{0.75, 0.39}, {0.25, 0.39}}},
                            {2, Role::Leg, true, {Vec2(80, 125) / 256, Vec2(80, 220) / 256}}};
        const auto ownersIn = [&tracing] {
            const Anatomy anatomy = *anatomyOf(tracing).value();
            return std::set{anatomy.cutOutAt({80, 105}), anatomy.cutOutAt({80, 150})};
        };
        QCOMPARE(countOf(ownersIn()), 2);
        tracing.areas = {{TracedArea::Use::Rigid, {Vec2(80, 100) / 256, Vec2(80, 155) / 256}, 0.05}};
        QCOMPARE(countOf(ownersIn()), 1);
    }

    void aVariantTurnsEveryColor() {
        Painted painted(256);
        painted.paintLimb({60, 128}, 140, 40, 40, [](double) { return 0; });
        Project project = rigged({imageOf(painted.picture), {}, BodyPlan::Blob});
        QCOMPARE(restOf(project).pixelColor(128, 128).hue(), Painted::hueOf(0).hue());
        QVERIFY(setValue(project, creatureIn(project).id, "hue", 120.0));
        CHECK_NEAR(restOf(project).pixelColor(128, 128).hue(), Painted::hueOf(2).hue(), 2);
        QVERIFY(setValue(project, creatureIn(project).id, "saturation", 0.0));
        QCOMPARE(restOf(project).pixelColor(128, 128).saturation(), 0);
        QVERIFY(parseProject(projectJson(project, QDir::root()), QDir::root())->rig == project.rig);
    }

    void anySkeletonGivesAValidCreatureThatIsItsPicture() {
        const QImage picture = paintedQuadruped().picture;
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const auto stroke = [&dice] {
                std::vector<Vec2> points(1 + dice.below(4));
                for (Vec2& point : points)
                    point = {dice.between(-0.1, 1.1), dice.between(0.1, 1)};
                return points;
            };
            Tracing tracing{.picture = imageOf(picture),
                            .plan = static_cast<BodyPlan>(dice.below(countOf(bodyPlanNames))),
                            .front = 45 * dice.below(5),
                            .view = static_cast<Viewpoint>(dice.below(3))};
            for (int key = dice.below(7); key > 0; --key)
                tracing.skeleton.push_back(
                    {key, static_cast<Role>(dice.below(countOf(roleNames))), dice.below(2) == 0, stroke()});
            tracing.areas.push_back({static_cast<TracedArea::Use>(dice.below(2)), stroke(), 0.05 * dice.below(2), 1});
            const Project project = rigged(tracing);
            CHECK_BELOW(inkErrorOf(restOf(project), picture), 0.02);
            QVERIFY(parseProject(projectJson(project, QDir::root()), QDir::root())->rig == project.rig);
        }
    }
};

std::unique_ptr<QObject> kindsSuite() {
    return std::make_unique<KindsTest>();
}

} // namespace tendril::test

#include "kinds_test.moc"
