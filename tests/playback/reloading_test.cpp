#include "document/recorder.h"
#include "project/control_edits.h"
#include "project/easing_edits.h"
#include "project/new_objects.h"
#include "project/objects.h"
#include "project/take_edits.h"
#include "project/timeline_edits.h"
#include "project/validate.h"
#include "tests/support/scenes.h"

namespace tendril::test {

/// A player keeps what it can of its simulation through an edit.
class ReloadingTest : public QObject {
    Q_OBJECT

    static void punchIn(Project& project, const TimeRange& range, const Vec2& pointer) {
        Take base = project.takes.back();
        base.rangeStart = range.from;
        base.rangeEnd = range.to;
        Recorder recorder(project.rig, performerOf(project.rig.creatures[0]), {}, RecordInto::PunchIn, &base);
        for (int tick = 1; !recorder.isOver(); ++tick)
            recorder.feed(tick * 0.02, Input{pointer});
        project.takes.back() = recorder.take();
    }

    static void editSomehow(Project& project, Dice& dice) {
        Take& take = project.takes.back();
        std::vector<Id> objects{Id::Project, creatureId};
        std::ranges::transform(project.rig.creatures[0].parts, std::back_inserter(objects), &Part::id);
        std::ranges::transform(project.rig.props, std::back_inserter(objects), &Prop::id);
        std::ranges::transform(project.rig.controls, std::back_inserter(objects), &Control::id);
        const Id object = objects[dice.below(countOf(objects))];
        const std::vector<const PropertyInfo*> properties = propertiesOf(project, object);
        const PropertyInfo& property = *properties[dice.below(countOf(properties))];
        const double time = dice.between(0, take.duration());
        const int kind = dice.below(14) - 4;
        if (kind == -4) {
            addMarker(take, time, dice.below(2) == 0 ? "grab" : "release");
        } else if (kind < 1 && !property.group.empty() && property.key != "copies" && !property.holds<Id>()) {
            Project edited = project; // a control may refuse a change to what it holds
            QVERIFY(setValue(edited, object, property.key, dice.valueFor(property, false)));
            project = validate(edited) ? edited : project;
        } else if (kind < 4 && property.keyable) {
            putKey(take, object, property.key, time, dice.valueFor(property, false));
        } else if (kind < 7) {
            putKey(take, chainId, "angle", time, dice.between(0, 360));
            const Items one{{{Row::Keys, chainId, "angle"}, {findKeys(take.keys, chainId, "angle")->keys.back().time}}};
            if (kind == 5)
                setEase(take, one, static_cast<Ease>(dice.below(3)));
            if (kind == 6)
                QVERIFY(moveItems(take, one, dice.between(-1, 1)));
        } else if (kind == 7) {
            take.trimStart = dice.between(0, 1);
            take.rate = dice.below(3) == 0 ? dice.between(0.5, 2) : take.rate;
            take.smoothing = dice.below(3) == 0 ? dice.between(0, 0.3) : take.smoothing;
        } else if (kind == 8) {
            punchIn(project, {time / 2, time + 0.01}, {dice.between(-1, 1), 1});
        } else {
            take.loop = dice.below(3) == 0;
            take.inPlace = dice.below(2) == 0;
        }
    }

private Q_SLOTS:
    void afterAnyEditASeekEqualsAFreshSimulation_data() { addSeeds(120); }
    void afterAnyEditASeekEqualsAFreshSimulation() {
        QFETCH(int, seed);
        Dice dice(seed);
        std::vector<Project> history{seed % 3 == 0 ? dice.project(false) : dice.actingProject(false)};
        Player kept = playerOf(history.back());
        for (int edit = 0; edit < 14; ++edit) {
            kept.frameAt(kept.span().to);
            if (history.size() > 1 && dice.below(5) == 0) {
                history.pop_back(); // undo
            } else {
                history.push_back(history.back());
                editSomehow(history.back(), dice);
            }
            const Project& project = history.back();
            QVERIFY(validate(project));
            kept.load(project.rig, project.takes.back());
            Player fresh = playerOf(project);
            const double time = dice.between(0.5, 1) * kept.span().to;
            QVERIFY(posesAt(kept, time) == posesAt(fresh, time));
        }
    }

    void anEditKeepsTheCheckpointsBeforeIt() {
        Project project = plainProject();
        Take& take = addWanderingTake(project, 60);
        for (const double time : {10, 30, 50})
            putKey(take, chainId, "angle", time, 100 + time);
        Player player = playerOf(project);
        // Checkpoints are 160 steps apart, so the last one kept is within that of the first step that may differ.
        const auto keptUntil = [&](const std::function<void()>& edit) {
            player.frameAt(take.duration());
            edit();
            player.load(project.rig, take);
            return player.replay().runs()[0].simulation.checkpoints().lastStep();
        };
        const auto lastBefore = [](double seconds) { return (static_cast<int>(seconds * 60) - 1) / 160 * 160; };
        QCOMPARE(keptUntil([&] { chainOf(project).tint.red = 0; }), lastBefore(60));
        QCOMPARE(keptUntil([&] { putKey(take, chainId, "tint", 1, Color()); }), lastBefore(60));
        QCOMPARE(keptUntil([&] { putKey(take, chainId, "angle", 50, 20.0); }), lastBefore(30));
        QCOMPARE(keptUntil([&] { punchIn(project, {41, 43}, {0, 0}); }), lastBefore(41));
        QCOMPARE(keptUntil([&] { take.trimStart = 5; }), lastBefore(60));
        QCOMPARE(keptUntil([&] { chainOf(project).spacing = 0.3; }), 0);
    }
};

std::unique_ptr<QObject> reloadingSuite() {
    return std::make_unique<ReloadingTest>();
}

} // namespace tendril::test

#include "reloading_test.moc"
