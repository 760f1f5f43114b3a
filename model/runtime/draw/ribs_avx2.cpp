// This file is built for AVX2. Whatever it shares with the others is inlined, so none of it runs anywhere else.
#ifdef TENDRIL_AVX2
#include "runtime/draw/rib_kernel.h"

namespace tendril::runtime {

void placeRibRowsInEights(const Spine& spine, const Ribs& rows, const Radii& radii) {
    placeRibRowsIn<Floats8>(spine, rows, radii);
}

} // namespace tendril::runtime
#endif
