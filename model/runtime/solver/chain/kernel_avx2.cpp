// This file is built for AVX2. Whatever it shares with the others is inlined, so none of it runs anywhere else.
#ifdef TENDRIL_AVX2
#include "runtime/solver/chain/kernel.h"

namespace tendril::runtime {

void stepChainsInEights(ChainLanes& lanes) {
    stepChainsIn<Floats8>(lanes);
}

} // namespace tendril::runtime
#endif
