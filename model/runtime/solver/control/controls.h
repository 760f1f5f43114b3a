#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Applies the aims and follows among some bindings to an anchor that is relative to `origin`.
void placeByControls(const Step& step, Range bindings, const Vec2& origin, Anchor& anchor);

/// Moves the pupils of the binding's subject, whose anchor this is. Nothing depends on them, so it is not in the step.
void aimEyes(const Instance& instance, const Binding& binding, Anchor& anchor);

/// The turn nearest to `last` that is the same as `wanted`. Whole turns are dropped only while the weight hides that.
inline double continuedTurn(double last, double wanted, double weight) {
    return weight <= 0 || weight >= 1 ? shortestTurn(0, wanted) : last + shortestTurn(last, wanted);
}

} // namespace tendril::runtime
