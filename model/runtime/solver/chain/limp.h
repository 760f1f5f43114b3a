#pragma once

#include "runtime/solver/chain/chain_lanes.h"

namespace tendril::runtime {

/// For eased chains, which have no weight, where some are limp: steps them both as they are and as springs, and gives
/// each lane its share of the two. `springs` has room for their state.
void stepLimpChains(ChainLanes& lanes, std::span<float> springs, int widest);

} // namespace tendril::runtime
