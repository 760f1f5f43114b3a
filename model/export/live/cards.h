#pragma once

#include "export/job.h"
#include "playback/live/draft.h"

#include <QImage>

namespace tendril::live {

/// Adds a card for each look of each variant of the draft's pieces, and returns their atlas.
Result<QImage> addCards(ExportJob& job, Draft& draft);

} // namespace tendril::live
