#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Forward and sideways, for a figure whose pulse is at `turns`.
Vec2f pulseScale(double pulse, float turns, double strength);

/// Puts a creature where it is steered, `leadSeconds` before its oscillators reach phase 0.
void startHead(const Step& step, int index, double leadSeconds);

/// Moves a creature's origin and head, and advances its oscillators.
void moveHead(const Step& step, int index);

} // namespace tendril::runtime
