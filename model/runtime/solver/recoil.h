#pragma once

#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Moves a creature's head, which has been placed as if nothing had happened to it. A hit knocks it away and a spring
/// brings it back. As it goes limp that spring lets go, and it falls and rolls on floors and grounds.
void applyRecoil(const Step& step, int creature);

} // namespace tendril::runtime
