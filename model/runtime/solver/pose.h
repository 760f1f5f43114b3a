#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// An attachment's or a socket's pivot. Its ancestors are in `pose`, or without one in the state.
Anchor pivotOf(const Instance& instance, int limb, const Pose* pose = nullptr);

} // namespace tendril::runtime
