#pragma once

#include "moves/aim.h"
#include "moves/casting.h"

namespace tendril {

/// When each phase ends, in seconds. Each is on a frame.
std::vector<double> phaseEndsOf(const Actor& actor, const Recipe& recipe, const MoveSettings& settings,
                                double frameRate);

/// Gives a take the length, keys and markers of its move. `take.move.phaseEnds` must already be set.
void keyMove(Take& take, const Actor& actor, const Cast& cast, const AimCorrection& aim);

} // namespace tendril
