#include "motion/replay.h"

#include "rig/tables.h"

namespace tendril {
namespace {

/// Creatures act on props' solids but not on each other, so each makes a group of its own.
std::vector<Rig> groupsOf(Rig rig) {
    std::vector<Creature> creatures = std::exchange(rig.creatures, {});
    std::vector<Rig> groups;
    for (Creature& creature : creatures)
        if (!creature.hidden)
            groups.emplace_back(rig).creatures.push_back(std::move(creature));
    return groups;
}

KeyTracks keysThatMove(const Rig& group, const KeyTracks& all) {
    KeyTracks keys;
    for (const KeyTrack& track : all)
        if (const auto* property = rigProperty(group, track.object, track.property);
            property && property->effect != Effect::Redraw)
            keys.push_back(track);
    return keys;
}

template <typename Object>
bool sameMotionSettings(const Object& a, const Object& b) {
    return &tableOf(a) == &tableOf(b) && std::ranges::all_of(tableOf(a), [&](const Property<Object>& property) {
        return property.effect == Effect::Redraw || property.get(a) == property.get(b);
    });
}

bool movesAlike(const Rig& a, const Rig& b) {
    const auto same = [](const auto& one, const auto& other) {
        return one.id == other.id && sameMotionSettings(one, other);
    };
    return sameMotionSettings(a, b) && std::ranges::equal(a.props, b.props, same) &&
           std::ranges::equal(a.creatures, b.creatures, [&same](const Creature& one, const Creature& other) {
               return same(one, other) && std::ranges::equal(one.parts, other.parts, same);
           });
}

bool samePaths(const Rig& group, const Take& a, const Take& b) {
    return a.smoothing == b.smoothing && std::ranges::all_of(group.creatures, [&](const Creature& creature) {
               const Track* one = withId(a.tracks, creature.id);
               const Track* other = withId(b.tracks, creature.id);
               return one && other ? *one == *other : one == other;
           });
}

int settleSteps(const Take& take, int stepRate) {
    return static_cast<int>(std::lround(take.settle * stepRate));
}

GroupRun startRun(const Rig& rig, const KeyTracks& keys, const Take& take) {
    std::vector<std::shared_ptr<HeadPath>> paths(rig.creatures.size());
    for (int index = 0; index < countOf(paths); ++index)
        paths[index] = std::make_shared<HeadPath>(rig.creatures[index], rig.stepRate, take);
    const int lead = settleSteps(take, rig.stepRate);
    const Script script = [paths, lead, rate = take.rate, stepRate = rig.stepRate](int step) {
        Cue cue{{}, {(step - lead) * rate / stepRate}};
        for (const auto& path : paths)
            cue.heads.push_back(path->at(step - lead));
        return cue;
    };
    Group group(rig, 1.0 / rig.stepRate);
    const Cue first = script(0);
    group.applyKeys(keys, first.keyTime);
    State state = restState(group, first.heads, lead * group.stepSeconds);
    return {rig, keys, paths, Simulation(std::move(group), keys, script, std::move(state))};
}

/// The first step that differs between two runs of one rig, looking no further than the old one's checkpoints.
int firstChangedStep(const GroupRun& old, const GroupRun& fresh, const Take& take) {
    const int lead = settleSteps(take, fresh.rig.stepRate);
    const double keyStep = std::floor(firstDifference(old.keys, fresh.keys) / take.rate * fresh.rig.stepRate) + lead;
    const int end = static_cast<int>(std::clamp(keyStep, 0.0, old.simulation.lastCheckpointStep() + 1.0));
    for (int step = 0; step < end; ++step)
        for (int index = 0; index < countOf(fresh.paths); ++index)
            if (old.paths[index]->at(step - lead) != fresh.paths[index]->at(step - lead))
                return step;
    return end;
}

} // namespace

bool Replay::load(const Rig& rig, const Take& take) {
    const bool sameClock = take.settle == take_.settle && take.rate == take_.rate;
    bool changed = take.trimStart != take_.trimStart;
    std::vector<GroupRun> oldRuns = std::exchange(runs_, {});
    for (const Rig& group : groupsOf(rig)) {
        const KeyTracks keys = keysThatMove(group, take.keys);
        const auto old =
            std::ranges::find_if(oldRuns, [&](const GroupRun& run) { return sameClock && movesAlike(run.rig, group); });
        if (old != oldRuns.end() && old->keys == keys && samePaths(group, take, take_)) {
            changed = changed || old - oldRuns.begin() != countOf(runs_);
            runs_.push_back(std::move(*old));
            continue;
        }
        changed = true;
        runs_.push_back(startRun(group, keys, take));
        if (old != oldRuns.end())
            runs_.back().simulation.inherit(old->simulation, firstChangedStep(*old, runs_.back(), take));
    }
    take_ = take;
    stepRate_ = rig.stepRate;
    return changed || runs_.size() != oldRuns.size();
}

double Replay::stepAt(double takeTime) const {
    return (takeTime + take_.trimStart / take_.rate) * stepRate_ + settleSteps(take_, stepRate_);
}

std::vector<Pose> Replay::posesAt(double takeTime) {
    std::vector<Pose> poses;
    for (GroupRun& run : runs_)
        std::ranges::move(run.simulation.posesAt(stepAt(takeTime)), std::back_inserter(poses));
    return poses;
}

} // namespace tendril
