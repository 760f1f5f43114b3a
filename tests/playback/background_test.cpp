#include "document/session.h"
#include "project/new_objects.h"
#include "project/take_edits.h"
#include "tests/support/scenes.h"

#include <QSignalSpy>

namespace tendril::test {

class BackgroundTest : public QObject {
    Q_OBJECT

    static Project longTake() {
        Project project = preset("octopus");
        addWanderingTake(project, 1500);
        return project;
    }

private Q_SLOTS:
    void anEditLeavesOtherCreaturesSimulated() {
        Project project = plainProject();
        addCreature(project);
        addWanderingTake(project, 20);
        Player player = playerOf(project);
        player.frameAt(20);
        chainOf(project).smoothTime = 0.1;
        player.load(project.rig, project.takes[0]);
        QCOMPARE(player.simulated().runs[0].lastStep(), 0);
        CHECK_BELOW(1000, player.simulated().runs[1].lastStep());
    }

    void preparingStopsWhenToldAndKeepsItsSteps() {
        Project project = preset("kraken");
        addWanderingTake(project, 10);
        Player player = playerOf(project);
        const Simulation& simulation = player.replay().runs()[0].simulation;
        int asked = 0;
        for (int left = simulation.stepsTo(600); !player.prepare(10, [] { return false; }); ++asked)
            CHECK_NEAR(std::exchange(left, simulation.stepsTo(600)) - simulation.stepsTo(600), 20, 19);
        CHECK_BELOW(15, asked);
        QCOMPARE(simulation.stepsTo(600), 0);
    }

    void theLoopThatAOneShotStartsFromIsPreparedAndHandedOver() {
        const Project project = preset("kraken");
        const Take& slam = *std::ranges::find(project.takes, "slam", &Take::name);
        Player player;
        player.load(project.rig, slam, project.takes);
        QVERIFY(!player.prepare(0, [] { return false; }) && !player.hasCheckpointFor(0));
        Player twin;
        twin.load(project.rig, slam, player.neighbourTakes());
        twin.simulateAll([] { return true; });
        player.adopt(twin.simulated());
        QVERIFY(player.hasCheckpointFor(0) && player.simulated().neighbours.at(0).loop);
        Player fresh;
        fresh.load(project.rig, slam, project.takes);
        QVERIFY(player.frameAt(0.02).creatures[0].pose.points == fresh.frameAt(0.02).creatures[0].pose.points);
    }

    void allIslandsShareOneCapOnCheckpoints() {
        Project project = plainProject();
        chainOf(project).points = 500;
        firstPartOf(project).copies = 48;
        for (int more = 1; more <= 3; ++more) {
            Creature twin = project.rig.creatures[0];
            twin.id = Id{100 * more};
            twin.parts[0].id = Id{100 * more + 1};
            project.rig.creatures.push_back(twin);
        }
        addWanderingTake(project, 1).length = 120;
        Player player = playerOf(project);
        player.frameAt(120);
        const std::vector<Checkpoints> runs = player.simulated().runs;
        QCOMPARE(countOf(runs), 4);
        double bytes = 0;
        for (const Checkpoints& run : runs)
            bytes += static_cast<double>(run.states.size() * run.states[0]->bytes().size());
        CHECK_BELOW(bytes, Checkpoints::mostBytes / 2.0);
        CHECK_BELOW(Checkpoints::mostBytes / 8.0, bytes);
    }

    void aLongTakeIsSimulatedInTheBackgroundAndStaleWorkIsDropped_data() {
        QTest::addColumn<bool>("loops");
        QTest::newRow("open") << false;
        QTest::newRow("loop") << true;
    }
    void aLongTakeIsSimulatedInTheBackgroundAndStaleWorkIsDropped() {
        QFETCH(bool, loops);
        Project project = longTake();
        project.takes.back().loop = project.takes.back().travel = loops;
        project.takes.back().rangeStart = loops ? 1495 : 0;
        Session session;
        session.document.reset(project, {});
        session.playback.seek(1499);
        QVERIFY(session.playback.isWaiting() && !session.playback.isSimulated());
        QVERIFY(QSignalSpy(&session.playback, &Playback::simulated).wait());
        session.document.edit("Soften",
                              [](Project& changed) { changed.rig.creatures[0].parts[0].as<Chain>().stiffness = 0.2; });
        QVERIFY(session.playback.isWaiting());
        CHECK_BELOW(session.playback.player().simulatedUntil(), 1400);
        QTRY_VERIFY_WITH_TIMEOUT(session.playback.isSimulated(), 120'000);
        Player fresh = playerOf(session.project());
        QVERIFY(session.playback.frame().creatures[0].pose == poseAt(fresh, 1499));
    }
};

std::unique_ptr<QObject> backgroundSuite() {
    return std::make_unique<BackgroundTest>();
}

} // namespace tendril::test

#include "background_test.moc"
