#pragma once

#include "rigging/anatomy.h"

namespace tendril::analysis {

/// Of a chain whose spine has at least three points. The knee is where it is farthest from straight.
void makeLeg(CutOut& limb);

/// Names the anatomy's cut-outs, and makes legs of the chains that a walker stands on. All else in it is known.
void assignRoles(Anatomy& anatomy);

} // namespace tendril::analysis
