#pragma once

#include "runtime/solver/chain/scratch.h"
#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Steps a batch of chains in each of some instances, and applies their controls. A narrow batch shares its lanes
/// among the instances.
void moveChains(std::span<const Step> steps, const Batch& batch, const Scratch& scratch, int lanes);

} // namespace tendril::runtime
