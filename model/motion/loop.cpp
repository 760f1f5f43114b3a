#include "motion/loop.h"

#include "rig/value_text.h"

namespace tendril {
namespace {

/// A gap this small, in units, needs no spreading: it is a hundredth of a pixel.
constexpr double closedGap = 1e-4;

KeyTime loopKeyTime(const TimeRange& range, double seconds, double share) {
    const double window = std::min(0.5 / seconds, 0.5);
    return {mix(range.from, range.to, share), range.from, smoothStep((share - 1 + window) / window)};
}

double stateGap(const State& a, const State& b, double stepSeconds) {
    double gap = 0;
    for (int index = 0; index < countOf(a.creatures); ++index) {
        const CreatureState& one = a.creatures[index];
        const CreatureState& other = b.creatures[index];
        gap = std::max(gap, poseGap(one.pose, other.pose));
        for (int point = 0; point < countOf(one.memory); ++point)
            gap = std::max(gap, (one.memory[point].velocity - other.memory[point].velocity).norm() * stepSeconds);
    }
    return gap;
}

/// Calls `visit` with each of a creature's rhythms in two states, its drives, and the object that it belongs to.
template <typename Visitor>
void forEachRhythm(const Body& body, const CreatureState& start, CreatureState& end, const Visitor& visit) {
    visit(start.headRhythm, end.headRhythm, body.drives, nullptr);
    for (int index = 0; index < countOf(body.limbs); ++index)
        visit(start.rhythms[index], end.rhythms[index], body.limbs[index].drives, &body.limbs[index]);
}

double wholeCycles(double turns) {
    return std::copysign(std::max(std::round(std::abs(turns)), 1.0), turns);
}

/// Rewinds each oscillator to where the cycle began, with its rate fitted to make whole cycles of the next one.
void fitRhythms(const Body& body, const CreatureState& start, CreatureState& end) {
    forEachRhythm(body, start, end, [](const Rhythm& before, Rhythm& after, const Drives&, const Limb*) {
        for (int driver = 0; driver < DriverCount; ++driver) {
            const double naturalTurns = (after[driver].phase - before[driver].phase) / before[driver].fit;
            after[driver] = {before[driver].phase,
                             std::abs(naturalTurns) > 1e-9 ? wholeCycles(naturalTurns) / naturalTurns : 1};
        }
    });
}

void warnOfTempo(const Creature& creature, const Body& body, CreatureState& state, std::vector<std::string>& warnings) {
    forEachRhythm(body, state, state, [&](const Rhythm& rhythm, const Rhythm&, const Drives& drives, const Limb* limb) {
        for (int driver = 0; driver < DriverCount; ++driver) {
            const char* name = driverName(static_cast<Driver>(driver));
            const double change = rhythm[driver].fit - 1;
            if (!name || !drives[driver].active || std::abs(change) <= 0.25)
                continue;
            const std::string whole = driver == Gust ? "project" : creature.name;
            const std::string owner = limb ? whole + '/' + creature.parts[limb->copy.part].name : whole;
            const std::string warning = owner + ": the " + name + " is " +
                                        numberText(std::round(std::abs(change) * 100)) +
                                        (change > 0 ? "% faster" : "% slower") + " so that it fits the loop";
            if (std::ranges::count(warnings, warning) == 0)
                warnings.push_back(warning);
        }
    });
}

} // namespace

Loop::Loop(Replay& replay, double seconds) : seconds_(seconds) {
    const Take& take = replay.take();
    range_ = {take.sourceTime(take.range().from), take.sourceTime(take.range().to)};
    for (GroupRun& run : replay.runs()) {
        steps_ = std::max(static_cast<int>(std::lround(seconds * run.rig.stepRate)), 2);
        const int firstStep = static_cast<int>(std::lround(replay.stepAt(take.range().from)));
        addCycle(run, run.simulation.at(firstStep), take.travel || take.inPlace);
    }
    for (Cycle& cycle : cycles_) {
        const std::vector<Pose> first = posesOf(cycle, 0);
        const std::vector<Pose> last = posesOf(cycle, 1);
        for (int index = 0; index < countOf(first); ++index)
            report_.seamAfter = std::max(report_.seamAfter, poseGap(first[index], last[index]) * defaultPixelsPerUnit);
    }
}

void Loop::addCycle(GroupRun& run, const State& start, bool travels) {
    const Group group(run.rig, seconds_ / steps_);
    auto paths = std::make_shared<std::vector<ClosedPath>>();
    std::vector<Vec2> travel;
    for (int index = 0; index < countOf(run.paths); ++index) {
        const ClosedPath& path =
            paths->emplace_back(closePath(*run.paths[index], range_, steps_, group.stepSeconds, travels));
        travel.push_back(path.travel);
        if (path.drift > seconds_ * 0.5 && path.drift > 0.5)
            report_.warnings.push_back(
                run.rig.creatures[index].name + " ends " + numberText(rounded(path.drift, 1)) +
                " units from its start and slides back to close the loop; Travel or In place keeps its path");
    }
    const Script script = [paths, range = range_, seconds = seconds_, steps = steps_](int step) {
        Cue cue{{}, loopKeyTime(range, seconds, static_cast<double>(step) / steps)};
        for (const ClosedPath& path : *paths)
            cue.heads.push_back(path.heads[step]);
        return cue;
    };
    const auto rewound = [&](const State& cycleStart, State state) {
        for (int index = 0; index < countOf(state.creatures); ++index) {
            state.creatures[index].pose.origin = (*paths)[index].heads.front().position;
            fitRhythms(group.bodies[index], cycleStart.creatures[index], state.creatures[index]);
        }
        return state;
    };

    // The first two cycles find the oscillators' fit. The cap is about a minute of simulation.
    const int mostCycles = std::clamp(static_cast<int>(60 / seconds_), 6, 120);
    std::optional<Simulation> before;
    State cycleStart = rewound(start, start);
    for (int cycles = 1;; ++cycles) {
        Simulation simulation(group, run.keys, script, cycleStart);
        State cycleEnd = rewound(cycleStart, simulation.at(steps_));
        const double gap = stateGap(cycleStart, cycleEnd, group.stepSeconds);
        if ((cycles > 2 && gap <= closedGap) || cycles == mostCycles) {
            if (gap <= closedGap)
                before.reset();
            for (int index = 0; index < countOf(group.bodies); ++index)
                warnOfTempo(run.rig.creatures[index], group.bodies[index], cycleEnd.creatures[index], report_.warnings);
            report_.seamBefore = std::max(report_.seamBefore, gap * defaultPixelsPerUnit);
            report_.cycles = std::max(report_.cycles, cycles);
            report_.spread = report_.spread || before;
            cycles_.push_back({group.bodies, travel, std::move(simulation), std::move(before)});
            return;
        }
        before = std::move(simulation);
        cycleStart = std::move(cycleEnd);
    }
}

std::vector<Pose> Loop::posesOf(Cycle& cycle, double share) const {
    std::vector<Pose> poses = cycle.last.posesAt(share * steps_);
    if (cycle.before) {
        const std::vector<Pose> earlier = cycle.before->posesAt(share * steps_);
        for (int index = 0; index < countOf(poses); ++index)
            poses[index] = blend(cycle.bodies[index], poses[index], earlier[index], smoothStep(share));
    }
    return poses;
}

std::vector<Pose> Loop::posesAt(double share) {
    const double repeats = std::floor(share + 1e-9);
    std::vector<Pose> all;
    for (Cycle& cycle : cycles_) {
        std::vector<Pose> poses = posesOf(cycle, std::max(share - repeats, 0.0));
        for (int index = 0; index < countOf(poses); ++index)
            all.emplace_back(std::move(poses[index])).origin += cycle.travel[index] * repeats;
    }
    return all;
}

KeyTime Loop::keyTimeAt(double share) const {
    return loopKeyTime(range_, seconds_, std::max(share - std::floor(share + 1e-9), 0.0));
}

} // namespace tendril
