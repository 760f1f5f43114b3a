#pragma once

#include "export/job.h"

namespace tendril {

/// Warns of each keyed property that `isLost` says the format cannot animate. `owner` is null for a prop.
void warnOfLostKeys(ExportJob& job,
                    const std::function<bool(const PropertyInfo& property, const Piece* owner)>& isLost);

} // namespace tendril
