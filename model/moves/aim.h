#pragma once

#include "moves/rehearsal.h"

/// Making a blow land where it should, in sight.
namespace tendril {

/// The corrections to a blow's own keys that make it land on its target.
struct AimCorrection {
    std::optional<Vec2> line;  ///< from a striking arm's root toward its target
    Vec2 lunge = Vec2::Zero(); ///< how much farther the body goes, at the impact
    std::vector<double> bend;  ///< degrees that are added to each segment of a striking arm, from the impact on
};

struct Blow {
    int limb = -1; ///< the striking limb, among the actor's; -1 for the actor's nose
    double impact = 0;
    std::function<Take(const AimCorrection&)> keyed;
};

/// Where a striker ends in a frame of the creature: a limb's tip, or for -1 its nose.
Vec2 strikerIn(const PosedCreature& creature, const Actor& actor, int limb);

/// Simulates the blow and corrects it until it lands on `target`, which is measured from where the actor stands.
Take aimBlow(Rehearsal& rehearsal, const Actor& actor, const Blow& blow, const std::optional<Vec2>& target,
             int mostRounds = 10);

} // namespace tendril
