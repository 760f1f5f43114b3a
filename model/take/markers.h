#pragma once

#include "take/take.h"

namespace tendril {

/// The markers that a take plays, in take time. A loop's are those in its range, with both of its ends. Those ends are
/// one moment, so a name that is on both counts only at the start.
std::vector<Marker> playedMarkers(const Take& take, double frameRate);

} // namespace tendril
