#pragma once

#include "rigging/layers/artwork.h"
#include "rigging/recutting/registration.h"

namespace tendril {

struct Relayered {
    Tracing tracing;
    Registrations registrations; ///< from the old tracing's paint to its own
};

/// The tracing with the artwork's paint, where it has that source. Layers are known again though they have been
/// renamed, moved or repainted. Adds to `news` what the user should be told. Throws std::bad_alloc where memory runs
/// out.
Relayered relayered(const Tracing& old, const Artwork& artwork, std::vector<std::string>& news);

} // namespace tendril
