#include "project/new_objects.h"
#include "rig/feel.h"
#include "tests/support/scenes.h"

namespace tendril::test {

class ChainTest : public QObject {
    Q_OBJECT

    static Input still(double /*time*/) { return {}; }
    static Input flick(double time) {
        return {{4 * std::tanh(9 * std::sin(5 * time)), 2 * std::sin(11 * time)}, 200 * std::sin(4 * time)};
    }

    static Project springProject() {
        Project project = plainProject();
        chainOf(project).motion = Motion::Spring;
        return project;
    }

    static void addMotions() {
        QTest::addColumn<int>("motion");
        QTest::newRow("trail") << 0;
        QTest::newRow("follow") << 1;
        QTest::newRow("spring") << 2;
    }

    static double tipAngle(Player& player, double time) {
        const std::vector<Vec2> points = pointsAt(player, time);
        return shortestTurn(180, degreesOf(points.back() - points.front()));
    }

private Q_SLOTS:
    void aHangingSpringSettlesStraightDownAtItsLength_data() {
        QTest::addColumn<int>("points");
        QTest::addColumn<double>("gravity");
        QTest::newRow("short") << 3 << 10.0;
        QTest::newRow("long") << 80 << 20.0;
        QTest::newRow("floating") << 30 << -10.0;
    }
    void aHangingSpringSettlesStraightDownAtItsLength() {
        QFETCH(int, points);
        QFETCH(double, gravity);
        Project project = springProject();
        chainOf(project).points = points;
        chainOf(project).spacing = 3.0 / (points - 1);
        chainOf(project).stiffness = 0;
        chainOf(project).gravity = gravity;
        addHeadTake(project, 20, still);
        Player player = playerOf(project);
        CHECK_BELOW((pointsAt(player, 20).back() - Vec2(0, gravity > 0 ? -3 : 3)).norm(), 1e-3);
    }

    void aPendulumHasTheTextbookPeriod() {
        Project project = springProject();
        Chain& chain = chainOf(project);
        chain.points = 2;
        chain.spacing = 1;
        firstPartOf(project).angle = 275;
        chain.stiffness = chain.damping = 0;
        chain.gravity = 9.8696; // pi squared, for a period of 2 s
        addHeadTake(project, 3, still);
        Player player = playerOf(project);
        // It passes the bottom every half period, to within a step.
        for (const double time : {0.5, 1.5, 2.5})
            QVERIFY(pointsAt(player, time - 0.02).back().x() * pointsAt(player, time + 0.02).back().x() < 0);
    }

    void everyFeelThatSpringsHoldsItsLengthUnderAHardFlick() {
        for (const Feel& feel : feels()) {
            Project project = plainProject();
            applyFeel(feel, firstPartOf(project));
            addHeadTake(project, 3, flick);
            Player player = playerOf(project);
            for (int step = 0; step <= 180 && chainOf(project).motion == Motion::Spring; ++step) {
                const std::vector<Vec2> points = pointsAt(player, step / 60.0);
                for (int point = 1; point < countOf(points); ++point)
                    CHECK_NEAR((points[point] - points[point - 1]).norm(), 0.2, 0.2 * 0.001);
            }
        }
    }

    void aSpringReturnsToItsCurledShape() {
        Project project = springProject();
        chainOf(project).curl = 200;
        addHeadTake(project, 14, [](double time) { return time < 1 ? flick(time) : Input(); });
        Player player = playerOf(project);
        const std::vector<Vec2> rest = pointsAt(player, 0);
        CHECK_NEAR(shortestTurn(180 + 200 * std::pow(28.5 / 29, 3), degreesOf(rest[29] - rest[28])), 0, 0.01);
        QVERIFY(farthestApart(pointsAt(player, 1), rest) > 1);
        CHECK_BELOW(farthestApart(pointsAt(player, 14), rest), 1e-3);
    }

    void limitsHoldAtEveryStep_data() { addMotions(); }
    void limitsHoldAtEveryStep() {
        QFETCH(int, motion);
        Project project = plainProject();
        chainOf(project).motion = static_cast<Motion>(motion);
        chainOf(project).bendLimit = 15;
        chainOf(project).stretchLimit = 1.25;
        addHeadTake(project, 3, flick);
        Player player = playerOf(project);
        for (int step = 0; step <= 180; ++step) {
            const std::vector<Vec2> points = pointsAt(player, step / 60.0);
            for (int point = 2; point < countOf(points); ++point) {
                const Vec2 segment = points[point] - points[point - 1];
                const Vec2 before = points[point - 1] - points[point - 2];
                CHECK_BELOW(segment.norm(), 0.25 + 1e-5);
                if (std::min(segment.norm(), before.norm()) > 0.005)
                    CHECK_BELOW(std::abs(shortestTurn(degreesOf(before), degreesOf(segment))), 15.02);
            }
        }
    }

    void noPointEndsInsideAProp_data() { addMotions(); }
    void noPointEndsInsideAProp() {
        QFETCH(int, motion);
        Project project = plainProject();
        Chain& chain = chainOf(project);
        chain.motion = static_cast<Motion>(motion);
        firstPartOf(project).angle = 250;
        chain.gravity = 15;
        chain.stretchLimit = 1.5;
        chain.widthCurve = Curve::flat(0.4); // a radius of 0.1
        addProp(project, PropShape::Floor, {0, -2});
        addProp(project, PropShape::Circle, {-2, -1.5}); // sunk into the floor, which makes two wedges
        addProp(project, PropShape::Capsule, {3, -1});
        addHeadTake(project, 8,
                    [](double time) { return Input{{4 * std::sin(1.7 * time), 0.2}, 60 * std::sin(time)}; });
        Player player = playerOf(project);
        double nearest = 1;
        for (int step = 0; step <= 480; ++step) {
            const std::vector<Vec2> points = pointsAt(player, step / 60.0);
            for (int index = 1; index < countOf(points); ++index) {
                const Vec2& point = points[index];
                nearest = std::min({nearest, point.y() + 2, (point - Vec2(-2, -1.5)).norm() - 0.8,
                                    (point - Vec2(std::clamp(point.x(), 1.5, 4.5), -1)).norm() - 0.4});
                CHECK_BELOW((point - points[index - 1]).norm(), (chain.motion == Motion::Spring ? 0.2 : 0.3) + 1e-4);
            }
        }
        CHECK_NEAR(nearest, 0.1, 1e-4);
    }

    void theRootOutranksCollision() {
        Project project = springProject();
        addProp(project, PropShape::Circle, Vec2::Zero());
        addHeadTake(project, 1, still);
        Player player = playerOf(project);
        QVERIFY(pointsAt(player, 1).front() == Vec2::Zero());
        QVERIFY(pointsAt(player, 1)[1].norm() >= 0.8);
    }

    void aWaveTravelsTowardTheTip() {
        Project project = plainProject();
        Chain& chain = chainOf(project);
        chain.smoothTime = chain.trailSpeed = 0;
        chain.points = 21;
        chain.waveAngle = 30;
        chain.waveCurve = Curve::flat(1);
        addHeadTake(project, 2, still);
        Player player = playerOf(project);
        // One wave at 1 Hz: its crest is a quarter of the way along at 0.5 s, and half way at 0.75 s.
        for (const auto& [time, point] : {std::pair{0.5, 5}, {0.75, 10}}) {
            const std::vector<Vec2> points = pointsAt(player, time);
            CHECK_NEAR(shortestTurn(180, degreesOf(points[point] - points[point - 1])), 30, 0.1);
        }
    }

    void aFlapHasAQuickDownstroke() {
        Project project = plainProject();
        Chain& chain = chainOf(project);
        chain.smoothTime = chain.trailSpeed = 0;
        chain.flapAngle = 40;
        chain.flapRate = 1;
        chain.flapDownstroke = 0.25;
        addHeadTake(project, 2, still);
        Player player = playerOf(project);
        CHECK_NEAR(tipAngle(player, 1), -40, 0.1);
        CHECK_NEAR(tipAngle(player, 1.25), 40, 0.1);
        CHECK_NEAR(tipAngle(player, 1.625), 0, 0.1);
    }

    void driversScaleWithSpeedAndRunning() {
        Project project = plainProject();
        Chain& chain = chainOf(project);
        chain.wiggleAngle = 10;
        chain.restStrength = 0;
        chain.runStrength = 3;
        addHeadTake(project, 12, [](double time) { return Input{{5 * std::max(time - 4, 0.0), 0}, 0, time > 8}; });
        Player player = playerOf(project);
        for (const auto& [from, expected] : {std::pair{3, 0}, {7, 10}, {11, 30}}) {
            double widest = 0;
            for (int step = 0; step < 60; ++step)
                widest = std::max(
                    widest,
                    shortestTurn(180, degreesOf(poseAt(player, from + step / 60.0).anchors[0].forward.cast<double>())));
            CHECK_NEAR(widest, expected, 0.15);
        }
    }

    void noiseFollowsItsSeed() {
        Project project = plainProject();
        chainOf(project).noiseAngle = 40;
        addHeadTake(project, 1, still);
        Player first = playerOf(project);
        Player again = playerOf(project);
        firstPartOf(project).seed = 2;
        Player other = playerOf(project);
        QVERIFY(poseAt(first, 1) == poseAt(again, 1));
        QVERIFY(farthestApart(pointsAt(first, 1), pointsAt(other, 1)) > 0.1);
    }

    void windAndGravityAddUp() {
        Project project = springProject();
        chainOf(project).stiffness = 0;
        chainOf(project).gravity = project.rig.wind = 10;
        project.rig.gust = 0;
        addHeadTake(project, 30, still);
        Player steady = playerOf(project);
        CHECK_NEAR(degreesOf(pointsAt(steady, 30).back()), -45, 0.1);
        project.rig.gust = 1;
        Player gusty = playerOf(project);
        QVERIFY(farthestApart(pointsAt(gusty, 29), pointsAt(gusty, 30)) > 0.1);
    }

    void waterDragTrailsAChainBehind() {
        Project project = springProject();
        firstPartOf(project).angle = 90;
        addHeadTake(project, 10, [](double time) { return Input{{4 * time, 0}}; });
        Player inAir = playerOf(project);
        chainOf(project).waterDrag = 10;
        Player inWater = playerOf(project);
        CHECK_NEAR(poseAt(inAir, 10).points.back().x(), 0, 0.01);
        CHECK_BELOW(poseAt(inWater, 10).points.back().x(), -1);
    }

    void flipsAndTeleportsDoNotWhip_data() { addMotions(); }
    void flipsAndTeleportsDoNotWhip() {
        QFETCH(int, motion);
        Project project = plainProject();
        chainOf(project).motion = static_cast<Motion>(motion);
        firstPartOf(project).angle = 150;
        project.rig.creatures[0].facing = Facing::Flip;
        project.rig.creatures[0].teleportDistance = 3;
        project.rig.creatures[0].turnTime = 0;
        addHeadTake(project, 3, [](double time) { return Input{{time > 1 ? 50 : 0, 0}, time > 2 ? 180.0 : 0.0}; });
        Player player = playerOf(project);
        const Vec2f rest = poseAt(player, 0).points.back();
        for (int tick = 0; tick <= 600; ++tick) {
            const Pose pose = poseAt(player, tick / 200.0);
            CHECK_BELOW((pose.points.back() - Vec2f(rest.x() * pose.head.side, rest.y())).norm(), 1e-3);
        }
        QCOMPARE(poseAt(player, 3).head.side, -1.0F);
    }

    void sideViewsStayUprightOrLean() {
        Project project = plainProject();
        Creature& creature = project.rig.creatures[0];
        creature.heading = 90;
        addHeadTake(project, 4, [](double time) { return Input{{5 * time, 0}}; });
        for (const auto& [facing, degrees] :
             {std::pair{Facing::Rotate, 0}, {Facing::Upright, 90}, {Facing::Lean, 65}}) {
            creature.facing = facing;
            Player player = playerOf(project);
            CHECK_NEAR(degreesOf(poseAt(player, 4).head.forward.cast<double>()), degrees, 0.01);
        }
    }

    void itIsAsPreciseFarFromTheOrigin() {
        Project project = plainProject();
        chainOf(project).motion = Motion::Follow;
        std::vector<Pose> poses;
        for (const double start : {0.0, 900'000.0}) {
            addHeadTake(project, 5, [start](double time) { return Input{{start + 3 * time, std::sin(2 * time)}}; });
            Player player = playerOf(project);
            poses.push_back(poseAt(player, 5));
        }
        CHECK_BELOW(poseGap(poses[0], poses[1]), 1e-4);
    }
};

std::unique_ptr<QObject> chainSuite() {
    return std::make_unique<ChainTest>();
}

} // namespace tendril::test

#include "chain_test.moc"
