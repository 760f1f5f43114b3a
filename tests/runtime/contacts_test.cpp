#include "project/control_edits.h"
#include "project/new_objects.h"
#include "project/take_edits.h"
#include "tests/support/scenes.h"

#include <QPolygonF>

namespace tendril::test {

class ContactsTest : public QObject {
    Q_OBJECT

    static Chain& chainIn(Project& project) { return project.rig.creatures[0].parts[0].as<Chain>(); }

    /// A thin chain that hangs from an upright head.
    static Project hanging(Motion motion) {
        Project project = plainProject();
        project.rig.creatures[0].facing = Facing::Upright;
        project.rig.creatures[0].parts[0].angle = 270;
        Chain& chain = chainIn(project);
        chain.motion = motion;
        chain.points = 16;
        chain.gravity = 10;
        chain.width = 0.08;
        return project;
    }

    static Prop& addSolid(Project& project, PropShape shape, const Vec2& place, double radius, double angle = 0) {
        Prop& prop = *withId(project.rig.props, addProp(project, shape, place));
        prop.moveTo(place);
        prop.radius = radius;
        prop.angle = angle;
        return prop;
    }

    static double depthInGround(const Prop& prop, const Vec2& local) {
        QPolygonF polygon;
        double nearest = 1e9;
        for (int index = 0; index < countOf(prop.points); ++index) {
            const Vec2 from = prop.points[index];
            const Vec2 edge = prop.points[(index + 1) % countOf(prop.points)] - from;
            polygon << QPointF(from.x(), from.y());
            if (prop.closed || index + 1 < countOf(prop.points))
                nearest = std::min(
                    nearest,
                    (from + edge * std::clamp((local - from).dot(edge) / edge.squaredNorm(), 0.0, 1.0) - local).norm());
        }
        const bool inside = prop.closed && polygon.containsPoint({local.x(), local.y()}, Qt::OddEvenFill);
        return prop.radius + (inside ? nearest : -nearest);
    }

    /// Of a place inside the prop, from its surface.
    static double depthIn(const Prop& prop, const Vec2& place) {
        const Vec2 local = turned<Vec2>(place - prop.position(), direction(-prop.angle));
        if (prop.shape == PropShape::Floor)
            return -local.y();
        if (prop.isGround())
            return depthInGround(prop, local);
        const double half = prop.shape == PropShape::Capsule ? prop.length / 2 : 0;
        return prop.radius - std::hypot(std::max(std::abs(local.x()) - half, 0.0), local.y());
    }

    static double deepestIn(const Prop& prop, const std::vector<Vec2>& points) {
        double deepest = -1;
        for (int point = 1; point < countOf(points); ++point)
            for (int part = 0; part <= 40; ++part)
                deepest = std::max(deepest, depthIn(prop, mix(points[point - 1], points[point], part / 40.0)));
        return deepest;
    }

    static void addRoughGround(Project& project, Dice& dice) {
        Prop& ground = addSolid(project, PropShape::Ground, {0, -1.6}, dice.between(0, 0.08));
        ground.points.clear();
        for (double x = -dice.between(0.5, 4), end = dice.between(0.5, 4); x < end || ground.points.size() < 2;) {
            const double y = dice.between(-0.5, 0.5);
            ground.points.emplace_back(x, y);
            x += dice.between(0.3, 1.2);
            if (dice.below(2) == 0) // a step
                ground.points.emplace_back(x, y);
        }
        ground.closed = dice.below(3) > 0;
        if (ground.closed)
            ground.points.insert(ground.points.end(),
                                 {{ground.points.back().x(), -2}, {ground.points.front().x(), -2}});
        if (dice.below(2) == 0)
            std::ranges::reverse(ground.points);
    }

    /// Its far end is pinned to the last prop.
    static Project rope(int points, double length, const Vec2& pin) {
        Project project = hanging(Motion::Spring);
        chainIn(project).points = points;
        chainIn(project).spacing = length / (points - 1);
        addSolid(project, PropShape::Target, pin, 0);
        static_cast<void>(addControl(project, ControlKind::Pin, {chainId, project.rig.props.back().id}, {}).value());
        addHeadTake(project, 1, [](double) { return Input{}; }).length = 30;
        return project;
    }

    /// How far above or below y = a cosh(x / a) the points are, between level pins from x = 0.
    static double offCatenary(const std::vector<Vec2>& points, double span, double length) {
        double low = 1e-3;
        double high = 1e3;
        for (int halving = 0; halving < 60; ++halving)
            (2 * ((low + high) / 2) * std::sinh(span / (low + high)) > length ? low : high) = (low + high) / 2;
        double farthest = 0;
        for (const Vec2& point : points) {
            const double x = (point.x() - span / 2) / low;
            farthest = std::max(farthest,
                                std::abs(point.y() - low * (std::cosh(x) - std::cosh(span / 2 / low))) / std::cosh(x));
        }
        return farthest;
    }

    /// Props that may overlap, under a head that sweeps above them and then stops.
    static Project cluttered(int seed) {
        Dice dice(seed);
        Project project = hanging(static_cast<Motion>(seed % 4 == 3 ? 2 : seed % 4));
        Chain& chain = chainIn(project);
        chain.points = 8 + dice.below(25);
        chain.spacing = dice.between(0.1, 0.25);
        chain.stiffness = dice.between(0.1, 0.9);
        chain.damping = dice.between(0.2, 0.8);
        chain.gravity = dice.between(0, 20);
        chain.width = dice.between(0.05, 0.3);
        chain.bendLimit = dice.below(3) == 0 ? dice.between(20, 60) : 180;
        project.rig.creatures[0].parts[0].angle = dice.between(220, 320);
        // One roll to a statement, because compilers evaluate arguments in different orders.
        if (dice.below(3) > 0) {
            Prop& floor = addSolid(project, PropShape::Floor, {0, dice.between(-3, -1.5)}, 0.5);
            floor.angle = dice.between(-15, 15);
        }
        for (int count = 1 + dice.below(4); count > 0; --count) {
            const double length = dice.between(0.3, 1.4);
            const PropShape shape = dice.below(2) == 0 ? PropShape::Circle : PropShape::Capsule;
            Prop& prop = addSolid(project, shape, {dice.between(-2, 2), dice.between(-2.8, -1.4)}, 0);
            prop.length = length;
            prop.radius = dice.between(0.02, 0.6);
            prop.angle = dice.between(0, 180);
        }
        if (seed >= 300) // these have a ground too
            addRoughGround(project, dice);
        const double sweep = dice.between(-3, 3);
        addHeadTake(project, 2, [sweep](double time) {
            return Input{{sweep * std::cos(2 * time), 1.2 - time / 2}};
        }).length = 200;
        return project;
    }

    static double motionAt(Player& player, double time) {
        double farthest = 0;
        for (int step = 0; step < 30; ++step)
            farthest = std::max(farthest, farthestApart(pointsAt(player, time + step / 60.0),
                                                        pointsAt(player, time + (step + 1) / 60.0)));
        return farthest * defaultPixelsPerUnit;
    }

private Q_SLOTS:
    void aDampedChainComesToRestOnAnyProps_data() { addSeeds(450); }
    void aDampedChainComesToRestOnAnyProps() {
        QFETCH(int, seed);
        Player player = playerOf(cluttered(seed));
        CHECK_BELOW(motionAt(player, 18), 0.1);
    }

    void noCentreLineEndsInsideAProp_data() { addSeeds(450); }
    void noCentreLineEndsInsideAProp() {
        QFETCH(int, seed);
        const Project project = cluttered(seed);
        Player player = playerOf(project);
        for (const double time : {2.0, 3.0, 18.0})
            for (const Prop& prop : project.rig.props)
                CHECK_BELOW(deepestIn(prop, pointsAt(player, time)), 0.03);
    }

    void aWedgedChainWakesWhenItsHeadMoves() {
        Project project = hanging(Motion::Spring);
        project.rig.creatures[0].parts[0].angle = 240;
        chainIn(project).points = 30;
        chainIn(project).stiffness = 0.8;
        chainIn(project).gravity = 20;
        chainIn(project).width = 0.15;
        addSolid(project, PropShape::Floor, {0, -1}, 0.8);
        addSolid(project, PropShape::Circle, {-1.5, -0.6}, 0.4);
        addHeadTake(project, 30, [](double time) {
            return Input{{0.3, std::max(3 - 1.5 * time, 0.0) + std::clamp(time - 20, 0.0, 4.0) * 2}};
        });
        Player player = playerOf(project);
        CHECK_BELOW(motionAt(player, 18), 0.1);
        CHECK_BELOW(2, pointsAt(player, 29).back().y());
    }

    void aStretchedTrailGoesRoundABall() {
        Project project = hanging(Motion::Trail);
        const Prop ball = addSolid(project, PropShape::Circle, {0, -1.2}, 0.3);
        addHeadTake(project, 4, [](double time) { return Input{{std::min(2 * time - 3, 1.0), 0}}; });
        Player player = playerOf(project);
        for (int step = 0; step <= 240; ++step)
            CHECK_BELOW(deepestIn(ball, pointsAt(player, step / 60.0)), 0.01);
    }

    void nothingPassesThroughAThinPropAtSpeed_data() {
        QTest::addColumn<int>("motion");
        QTest::addColumn<bool>("propMoves");
        QTest::addColumn<bool>("isBar");
        for (int row = 0; row < 12; ++row)
            QTest::addRow("%d", row) << row % 3 << (row / 3 % 2 == 1) << (row >= 6);
    }
    /// The chain can get past only round the prop, so while they are side by side its tip must be held back.
    void nothingPassesThroughAThinPropAtSpeed() {
        QFETCH(int, motion);
        QFETCH(bool, propMoves);
        QFETCH(bool, isBar);
        Project project = hanging(static_cast<Motion>(motion));
        chainIn(project).smoothTime = chainIn(project).trailSpeed = 0;
        chainIn(project).stiffness = 2;
        Prop& thin =
            addSolid(project, isBar ? PropShape::Capsule : PropShape::Circle, {0.4, isBar ? -2.5 : -0.5}, 0.01, 90);
        thin.length = 4;
        const auto gone = [](double time) { return 50 * std::max(time - 1, 0.0); };
        Take& take = addHeadTake(project, 1.5, [=](double time) { return Input{{propMoves ? 0 : gone(time), 0}}; });
        if (propMoves)
            take.keys = {{thin.id, "x", {{1, 0.4, Ease::Linear}, {1.5, 0.4 - gone(1.5), Ease::Linear}}}};
        Player player = playerOf(project);
        const Frame frame = player.frameAt(1 + 1 / 60.0);
        const std::vector<Vec2> points = pointsAt(player, 1 + 1 / 60.0);
        const double propX = frame.props[0].x;
        CHECK_BELOW(propX, points.front().x());
        for (int point = 1; point < countOf(points); ++point) {
            const Vec2& from = points[point - 1];
            const Vec2& to = points[point];
            if (from.y() > -0.5 && to.y() <= -0.5) // the first place where it is level with the prop's top
                CHECK_BELOW(mix(from.x(), to.x(), (from.y() + 0.5) / (from.y() - to.y())), propX);
        }
        CHECK_BELOW(deepestIn(frame.props[0], points), 0.01);
    }

    void aChainPassesThroughWhatItCarries_data() { addSeeds(4); }
    void aChainPassesThroughWhatItCarries() {
        QFETCH(int, seed);
        Project project = hanging(Motion::Spring);
        const Id socket = addPart(project, chainId, PartKind::Socket);
        const Id hook = addProp(project, PropShape::Target, Vec2::Zero());
        withId(project.rig.props, hook)->moveTo(Vec2::Zero());
        withId(project.rig.props, hook)->parent = chainId;
        const Id ball = addSolid(project, PropShape::Circle, Vec2::Zero(), 0.3).id;
        withId(project.rig.props, ball)->parent = std::array{chainId, socket, hook, Id::None}[seed];
        if (seed == 3) {
            Control& follow = project.rig.controls.emplace_back();
            follow.id = Id{90};
            follow.kind = ControlKind::Follow;
            follow.subject = ball;
            follow.target = chainId;
        }
        addWanderingTake(project, 3);
        Player solid = playerOf(project);
        withId(project.rig.props, ball)->solid = false;
        Player ghostly = playerOf(project);
        QVERIFY(poseAt(solid, 3) == poseAt(ghostly, 3));
    }

    void aChainThatIsPosedThroughAPropSlidesFreeWhenLetGo_data() { addSeeds(36); }
    /// It is posed level through the prop, and then falls or reaches up. Without the prop it would move freely.
    void aChainThatIsPosedThroughAPropSlidesFreeWhenLetGo() {
        QFETCH(int, seed);
        Dice dice(seed);
        Project project = hanging(Motion::Spring);
        chainIn(project).points = 30;
        chainIn(project).spacing = 0.15;
        chainIn(project).bendLimit = seed % 2 == 0 ? 30 : 180;
        if (seed % 3 == 0)
            static_cast<void>(addControl(project, ControlKind::Reach,
                                         {chainId, addSolid(project, PropShape::Target, {1, 3}, 0).id}, {})
                                  .value());
        const double x = dice.between(1.5, 3);
        Prop& rock =
            addSolid(project, seed % 4 < 2 ? PropShape::Circle : PropShape::Capsule, {x, dice.between(-0.15, 0.15)}, 0);
        rock.radius = dice.between(0.25, 0.5);
        rock.length = 0.6;
        Take& take = addHeadTake(project, 4, [](double) { return Input{}; });
        const double fade = dice.between(0.2, 1);
        for (const auto& [time, weight] : {std::pair(1.0, 1.0), std::pair(1 + fade, 0.0)}) {
            putKey(take, chainId, "pose", time, Curve::flat(90 * weight));
            putKey(take, chainId, "poseWeight", time, weight);
        }
        const auto worstRise = [&project] {
            Player player = playerOf(project);
            double worst = 0;
            double lastMove = 0;
            std::vector<Vec2> last = pointsAt(player, 1);
            for (int step = 61; step < 210; ++step) {
                const std::vector<Vec2> points = pointsAt(player, step / 60.0);
                const double move = farthestApart(std::exchange(last, points), points);
                worst = std::max(worst, move - std::exchange(lastMove, move));
            }
            return worst;
        };
        Player player = playerOf(project);
        CHECK_BELOW(0.05, deepestIn(rock, pointsAt(player, 1)));
        CHECK_BELOW(deepestIn(rock, pointsAt(player, 4)), 0);
        const double solid = worstRise();
        rock.solid = false;
        CHECK_BELOW(solid, worstRise() + 0.3);
    }

    void aChainThatIsRootedUndergroundComesOut() {
        Project project = hanging(Motion::Spring);
        project.rig.creatures[0].parts[0].angle = 200;
        const Prop ground = addSolid(project, PropShape::Ground, {2, 0.1}, 0.05);
        addHeadTake(project, 3, [](double) { return Input{}; });
        Player player = playerOf(project);
        const std::vector<Vec2> points = pointsAt(player, 3);
        CHECK_BELOW(deepestIn(ground, {points.begin() + 1, points.end()}), 0.01);
    }

    void aRopeHangsAsACatenary_data() {
        QTest::addColumn<int>("points");
        QTest::addColumn<double>("length");
        QTest::addColumn<double>("stiffness");
        for (const int points : {16, 40, 120})
            for (const double length : {4.1, 5.0, 8.0})
                for (const double stiffness : {0.0, 0.4})
                    QTest::addRow("%d %g %g", points, length, stiffness) << points << length << stiffness;
    }
    void aRopeHangsAsACatenary() {
        QFETCH(int, points);
        QFETCH(double, length);
        QFETCH(double, stiffness);
        Project project = rope(points, length, {4, 0});
        chainIn(project).stiffness = stiffness;
        project.takes[0].keys = {{project.rig.props[0].id, "y", {{1, 0.0}, {1.5, 0.8}, {2, 0.0}}}};
        Player player = playerOf(project);
        CHECK_BELOW((pointsAt(player, 1.5).back() - Vec2(4, 0.8)).norm(), 0.02);
        for (const double time : {0.0, 0.9, 25.0}) {
            CHECK_BELOW(offCatenary(pointsAt(player, time), 4, length), 0.04);
            CHECK_BELOW((pointsAt(player, time).back() - Vec2(4, 0)).norm(), 0.005);
        }
        CHECK_BELOW(motionAt(player, 25), 0.1);
    }

    void aRopeIsStillWhenItsPinIsOutOfReachAndFallsWhenLetGo() {
        Project project = rope(20, 3, {5, 1});
        chainIn(project).stiffness = 0;
        project.takes[0].keys = {{project.rig.controls[0].id, "weight", {{10, 1.0}, {10.2, 0.0}}}};
        Player player = playerOf(project);
        CHECK_BELOW(motionAt(player, 9), 0.1);
        CHECK_BELOW((pointsAt(player, 9).back() - Vec2(5, 1).normalized() * 3).norm(), 0.02);
        CHECK_BELOW((pointsAt(player, 25).back() - Vec2(0, -3)).norm(), 0.02);
    }

    void aChainThatAvoidsItsBodyLiesRoundIt_data() { addSeeds(6); }
    void aChainThatAvoidsItsBodyLiesRoundIt() {
        QFETCH(int, seed);
        Project project = hanging(static_cast<Motion>(seed % 3));
        Creature& head = project.rig.creatures[0];
        head.length = head.width = 2;
        head.parts[0].offsetY = seed < 3 ? 1 : 0.8; // on its top, or just inside
        head.parts[0].offsetX = 0.1;
        addHeadTake(project, 4, [](double time) { return Input{{0, std::min(time, 2.0)}}; });
        const auto nearestToMiddle = [&project] {
            Player player = playerOf(project);
            const std::vector<Vec2> points = pointsAt(player, 4);
            double nearest = 1e9;
            for (int point = 2; point < countOf(points); ++point)
                nearest = std::min(nearest, (points[point] - Vec2(0, 2)).norm());
            return nearest;
        };
        CHECK_BELOW(nearestToMiddle(), 0.3);
        chainIn(project).avoidBody = true;
        CHECK_BELOW(1, nearestToMiddle());
    }
};

std::unique_ptr<QObject> contactsSuite() {
    return std::make_unique<ContactsTest>();
}

} // namespace tendril::test

#include "contacts_test.moc"
