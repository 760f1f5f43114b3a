#pragma once

#include "export/job.h"
#include "render/camera.h"

#include <map>

/// Choosing the few frames that a palette is made from, because drawing them all would double an export's time.
namespace tendril {

/// Some of the frames at `times`, which rise: their indices, and how much each counts, up to 1. They are a spread of
/// `spread`, those at keys, and every one that has a paint which the others lack.
Result<std::map<int, double>> paletteSamplesOf(const Clip& clip, const std::vector<double>& times, int spread,
                                               const Progress& progress);

/// The palette of `settings.colors`. It is made from the whole takes, so that it is the same for any range.
Result<std::vector<QRgb>> ownColorsOf(const std::vector<Clip>& clips, const Camera& camera,
                                      const ExportSettings& settings, const Progress& progress);

} // namespace tendril
