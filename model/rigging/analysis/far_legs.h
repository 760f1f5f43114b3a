#pragma once

#include "rigging/anatomy.h"

namespace tendril::analysis {

/// A walker that is seen squarely from the side shows only its near legs. This gives each of those a darker copy, which
/// is hidden behind it at rest. The cut-outs must have their roles.
void addFarLegs(Anatomy& anatomy);

} // namespace tendril::analysis
