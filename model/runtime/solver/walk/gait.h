#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// A foot this near its rest, as a share of the leg's length, has settled.
constexpr float settledShare = 0.08F;

inline bool isWithin(const Vec2f& offset, float distance) {
    return offset.dot(offset) < distance * distance;
}

/// Where in its own cycle a leg is, in turns: whole as it should land.
inline double cycleOf(const Step& step, int creature, const Leg& leg) {
    return step.state.oscillators[step.rig->creatures[creature].firstOscillator + Stride].phase -
           leg.footfall.at(step.state.creatures[creature].effort.running, step.parameters.tuningOf(leg.limb).ownPhase);
}

/// Turns the gait's cycle by the ground that has been covered; and on, at a stroll, until every foot has settled.
void advanceGait(const Step& step, int creature, const Vec2& moved);

/// How far the steps bend the body now, in units. It is most as the leading foot lands.
float spineSway(const Step& step, int creature);

/// How far the steps move the head: to the side, or seen from the side, up and down.
Vec2f bobOf(const Step& step, int creature, const Anchor& head);

} // namespace tendril::runtime
