#pragma once

#include "runtime/solver/step.h"

/// What a chain has to keep out of: solid props, and perhaps its own body.
namespace tendril::runtime {

/// Near or far.
bool hasObstacles(const Step& step, const Limb& limb);

/// Those that the chain could touch in this step, relative to its creature's origin, written to the start of `room`.
std::span<const Collider<float>> findObstacles(const Step& step, int limb, const Anchor& parent,
                                               std::span<Collider<float>> room);

} // namespace tendril::runtime
