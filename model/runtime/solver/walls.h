#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Steers a creature among the walls that are near its head. `room` can hold all of its solids.
void steerHead(const Step& step, int index, std::span<Solid> room);

} // namespace tendril::runtime
