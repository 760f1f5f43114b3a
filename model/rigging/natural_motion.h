#pragma once

#include "rigging/anatomy.h"
#include "rigging/assembly.h"
#include "take/take.h"

/// The motion that suits each body plan. Lengths and speeds go by the creature's size, so it looks the same at any.
namespace tendril {

Stance stanceOf(const Anatomy& anatomy);

/// Tunes a creature that has just been assembled from the anatomy's cut-outs.
void giveMotion(Creature& creature, const Anatomy& anatomy);

/// The loops "idle" and "move", from the creature's home. They have no ids yet.
std::array<Take, 2> loopsOf(const Creature& creature, const Anatomy& anatomy);

} // namespace tendril
