#include "project/control_edits.h"
#include "project/new_objects.h"
#include "project/objects.h"
#include "project/take_edits.h"
#include "project/validate.h"
#include "render/shape.h"
#include "tests/support/scenes.h"

namespace tendril::test {

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyRigStaysFiniteAndBoundedAndSeeksExactly_data() { addSeeds(150); }
    void anyRigStaysFiniteAndBoundedAndSeeksExactly() {
        QFETCH(int, seed);
        Dice dice(seed);
        const bool extreme = seed % 2 == 1;
        const Project project = dice.project(extreme);
        QVERIFY(validate(project));
        Player inOrder = playerOf(project);
        std::vector<std::vector<Pose>> played;
        // Scale and squash enlarge all of it.
        double growth = 1;
        for (const Creature& creature : project.rig.creatures) {
            const double height = std::max(1 - creature.squash, 0.05);
            growth = std::max(growth, creature.scale * std::max(height, 1 / height));
        }
        for (int frame = 0; frame <= 100; ++frame) {
            played.push_back(posesAt(inOrder, frame / 25.0));
            for (const Pose& pose : played.back())
                for (const Vec2f& point : pose.points)
                    CHECK_BELOW(point.norm(), (extreme ? 1e8 : 600) * growth); // a NaN fails too
        }
        Player seeking = playerOf(project);
        for (int seek = 0; seek < 12; ++seek) {
            const int frame = dice.below(101);
            QVERIFY(posesAt(seeking, frame / 25.0) == played[frame]);
        }
        const auto isFinite = [](const runtime::Vec2f& vector) { return fromRuntime(vector).allFinite(); };
        for (const Shape& shape : shapesOf(seeking.frameAt(2)))
            QVERIFY(std::ranges::all_of(shape.positions, isFinite) && std::ranges::all_of(shape.outwards, isFinite));
    }

    void aDampedRigComesToRest_data() { addSeeds(80); }
    void aDampedRigComesToRest() {
        QFETCH(int, seed);
        Project project = Dice(seed).project(false);
        project.rig.gust = 0;
        project.rig.props.clear();
        for (Creature& creature : project.rig.creatures) {
            creature.pulse = creature.sway = creature.swayAngle = 0;
            for (Part& part : creature.parts) {
                part.copySize = Curve::flat(1); // a chain that is shrunk to a dot has no steady direction to pass on
                if (auto* attachment = part.find<Attachment>())
                    attachment->pulse = 0;
                if (auto* chain = part.find<Chain>()) {
                    chain->wiggleAngle = chain->waveAngle = chain->flapAngle = chain->noiseAngle = 0;
                    chain->damping = std::max(chain->damping, 0.3);
                    chain->dampingCurve = Curve::flat(1);
                    // A half-held chain does not always come to rest: docs/posing.md names this limit.
                    chain->poseWeight = 0;
                    chain->trailSpeed = std::max(chain->trailSpeed, 200.0);
                }
            }
        }
        project.takes.clear();
        addHeadTake(project, 3, [](double time) { return Input{{3 * std::sin(4 * time), time}, 90 * time}; }).length =
            1500;
        Player player = playerOf(project);
        const auto motionAfter = [&player](double time) {
            const std::vector<Vec2> start = pointsAt(player, time);
            double farthest = 0;
            for (const double later : {0.02, 0.3, 1.0})
                farthest = std::max(farthest, farthestApart(pointsAt(player, time + later), start));
            return farthest;
        };
        // A very soft spring in thick water creeps home for minutes.
        double time = 10;
        while (time < 1000 && motionAfter(time) > 2e-3)
            time *= 2;
        CHECK_BELOW(motionAfter(time), 2e-3);
    }

    void keysOnAPerformedPropLeaveItsHomeAlone() {
        Project project = plainProject();
        const Id target = addProp(project, PropShape::Target, {2, 1});
        Take take = takeOf("take", target, straightRoute({5, 5}, 0, 1, 4), 6);
        take.tracks[0].segments[0].from = 2;
        putKey(take, target, "x", 0, 2.0);
        putKey(take, target, "x", 6, 9.0);
        Player player = playerOf(project, take);
        player.frameAt(6);
        QVERIFY(player.frameAt(1).props[0].position() == Vec2(2, 1));
    }

    void creaturesShareTheSceneryUntilItHasKeys() {
        Project project = plainProject();
        addCreature(project);
        const Id ball = addProp(project, PropShape::Circle, {-3, 0});
        Take& take = addWanderingTake(project, 2);
        Player shared = playerOf(project);
        const std::vector<IslandRun>& runs = shared.replay().runs();
        QVERIFY(runs.size() == 2 && runs[0].scenery == runs[1].scenery && runs[0].rig().props.empty());
        putKey(take, ball, "x", 0, -3.0);
        Player keyed = playerOf(project);
        QCOMPARE(countOf(keyed.replay().runs()), 2);
        for (const IslandRun& run : keyed.replay().runs())
            QVERIFY(!run.scenery && run.rig().props.size() == 1);
        QVERIFY(posesAt(keyed, 2) == posesAt(shared, 2));
    }

    void controlsTimesCopiesAreLimited() {
        Project project = plainProject();
        firstPartOf(project).copies = 500;
        chainOf(project).points = 100;
        for (int count = 1; count <= 5; ++count) {
            QVERIFY(addControl(project, ControlKind::Reach, {chainId}, {}));
            project.rig.controls.back().copy = 0;
            QCOMPARE(validate(project).has_value(), count <= 4);
        }
    }

    void keysEase() {
        KeyTrack keys{
            chainId, "angle", {{1, 10.0, Ease::Linear}, {3, 30.0, Ease::Hold}, {4, 50.0, Ease::Bezier}, {6, 70.0}}};
        keys.keys[2].leave = {1.0 / 3, 0};
        keys.keys[2].arrive = {2.0 / 3, 1}; // which makes it 3t² - 2t³
        for (const auto& [time, value] :
             {std::pair{0.0, 10.0}, {1.5, 15.0}, {3.99, 30.0}, {4.0, 50.0}, {4.5, 53.125}, {9.0, 70.0}})
            CHECK_NEAR(std::get<double>(keys.at(time)), value, 1e-6);
        const KeyTrack colors{chainId, "tint", {{0, Color{0, 0, 0, 0}, Ease::Linear}, {1, Color{200, 100, 50, 254}}}};
        QVERIFY(colors.at(0.5) == Value(Color{100, 50, 25, 127}));
    }

    void keysActOnTheSimulationTheLookAndThePath() {
        Project project = plainProject();
        Take& take = addHeadTake(project, 9, [](double) { return Input(); });
        for (const auto& [object, key, from, to] :
             {std::tuple<Id, const char*, Value, Value>{chainId, "spacing", 0.2, 0.1},
              {creatureId, "shiftY", 0.0, 2.0},
              {chainId, "order", 0, 4}}) {
            putKey(take, object, key, 1, from);
            putKey(take, object, key, 2, to);
        }
        Player player = playerOf(project);
        CHECK_BELOW((pointsAt(player, 1).back() - Vec2(-5.8, 0)).norm(), 1e-4);
        CHECK_BELOW((pointsAt(player, 9).back() - Vec2(-2.9, 2)).norm(), 1e-3);
        QCOMPARE(player.frameAt(1.5).creatures[0].body->limbs[0].part.order(), 2);
    }

    void aKeyedWiggleSpeedDoesNotJump() {
        Project project = plainProject();
        chainOf(project).wiggleAngle = 20;
        Take& take = addHeadTake(project, 12, [](double) { return Input(); });
        take.keys = {{chainId, "wiggleSpeed", {{0, 2.0, Ease::Hold}, {10, 3.0}}}};
        Player player = playerOf(project);
        const double degrees = shortestTurn(180, degreesOf(poseAt(player, 11).anchors[0].forward.cast<double>()));
        CHECK_NEAR(degrees, 20 * std::sin(2 * (10 - 1.0 / 60) + 3 * (1 + 1.0 / 60)), 1e-3);
    }
};

std::unique_ptr<QObject> replaySuite() {
    return std::make_unique<ReplayTest>();
}

} // namespace tendril::test

#include "replay_test.moc"
