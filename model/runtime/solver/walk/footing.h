#pragma once

#include "runtime/solver/step.h"

#include <optional>

/// What a creature that is seen from the side stands on: floors, those edges of grounds that are not too steep, and the
/// tops of circles and capsules. Places are relative to its origin.
namespace tendril::runtime {

struct Foothold {
    Vec2f place; ///< of the foot's centre
    Vec2f outward;
    Vec2f up{0, 1}; ///< the way that a foot is lifted from it
    Vec2f moved;    ///< in the last step
};

/// Where a leg is, and what it can reach.
struct LegReach {
    Vec2f hip;
    float length;
    float footRadius;
};

/// The one nearest to `wanted` that the leg can reach, with all of the foot on it.
std::optional<Foothold> footholdNear(const Step& step, const Vec2& origin, Vec2f wanted, const LegReach& leg);

struct Stance {
    float rise = 0;    ///< of the head, to be at its height
    Vec2f pitch{1, 0}; ///< as a unit vector
};

/// How the ground under a creature's hips carries a head that is steered to here.
Stance stanceOf(const Step& step, int creature, const Anchor& head);

} // namespace tendril::runtime
