#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

struct Pin {
    Vec2f place; ///< within the chain's reach
    float weight = 0;
};

/// What holds the tip of a spring chain whose root has been placed. Several pins blend, the later over the earlier.
Pin pinOf(const Step& step, int limb);

/// Lays a pinned chain out as it would hang between its root and its pin.
void hangFromPin(const Step& step, int limb);

} // namespace tendril::runtime
