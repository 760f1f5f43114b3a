#pragma once

#include "rigging/recutting/guesses.h"
#include "take/take.h"

namespace tendril {

/// Has the takes that were made for a creature follow its home, its front and its kind. `before` and `after` are
/// loopsOf() it. Keys, markers and whatever the user has set or drawn stay.
void updateLoops(std::vector<Take>& takes, const std::array<Take, 2>& before, const std::array<Take, 2>& after,
                 Reguess reguess);

} // namespace tendril
