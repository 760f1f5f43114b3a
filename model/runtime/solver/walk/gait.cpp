#include "runtime/solver/walk/gait.h"

namespace tendril::runtime {
namespace {

bool feetHaveSettled(const Step& step, const Creature& creature) {
    for (int index = creature.legs.first; index < creature.legs.end(); ++index) {
        const FootState& foot = step.state.feet[index];
        const int limb = step.rig->legs[index].limb;
        if (!isPlanted(foot.steps) ||
            !isWithin(step.pointsOf(limb)[2] - foot.home, step.parameters.tuningOf(limb).length * settledShare))
            return false;
    }
    return true;
}

} // namespace

void advanceGait(const Step& step, int creature, const Vec2& moved) {
    const Creature& walker = step.rig->creatures[creature];
    const GaitParameters& gait = step.parameters[walker.gait];
    CreatureState& state = step.state.creatures[creature];
    const double heading = step.state.performers[creature].heading;
    const double turn = walker.facing == Facing::Rotate ? std::abs(shortestTurn(state.heading, heading)) : 0;
    state.heading = heading;
    const double strollRate = clamped(0.4 * step.parameters[walker.steering].speed / gait.stride, 0.7, 2.0);
    const double turns =
        std::max({moved.length() / gait.strideAt(state.effort.running), std::min(turn / 150, 4 * step.seconds),
                  feetHaveSettled(step, walker) ? 0 : strollRate * step.seconds});
    Oscillator& cycle = step.state.oscillators[walker.firstOscillator + Stride];
    state.strideTurns = std::min(turns * cycle.fit, 0.25);
    cycle.phase += state.strideTurns;
}

float spineSway(const Step& step, int creature) {
    const Creature& walker = step.rig->creatures[creature];
    const Leg& leg = step.rig->legs[walker.leadingLeg];
    const auto turns = static_cast<float>(wrappedTurns(cycleOf(step, creature, leg)));
    const auto size = static_cast<float>(step.parameters[walker.gait].spineSway *
                                         std::min(2 * step.state.creatures[creature].effort.pace, 1.0));
    // From the side it bobs once for each foot of the pair.
    return walker.legView == LegView::Side ? -size * cosine(2 * turns) : (leg.side == 0 ? -size : size) * cosine(turns);
}

Vec2f bobOf(const Step& step, int creature, const Anchor& head) {
    const float sway = spineSway(step, creature);
    return step.rig->creatures[creature].legView == LegView::Above ? head.turn({0, sway / 3}) : Vec2f{0, sway};
}

} // namespace tendril::runtime
