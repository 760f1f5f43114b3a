#pragma once

#include "export/job.h"
#include "render/camera.h"

namespace tendril {

/// What every picture of an export shares.
struct Framing {
    Camera camera;
    QPointF pivot; ///< pixels: where the lead creature's head is when the first take starts
    std::vector<std::string> warnings;
};

/// Fits every step of the clips' whole takes, so that it is the same for any range and frame rate.
Result<Framing> frameClips(std::vector<Clip>& clips, const ExportSettings& settings, const Progress& progress);

/// The same for a job, which is given the warnings.
Result<Framing> frameJob(ExportJob& job);

} // namespace tendril
