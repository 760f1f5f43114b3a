#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

TwoBones bonesOf(const Instance& instance, int limb);

/// A planted foot never moves: one that its leg could not hold is lifted early. docs/motion.md gives the rules.
void moveLeg(const Step& step, int leg);

} // namespace tendril::runtime
