#pragma once

#include "export/job.h"
#include "render/camera.h"

namespace tendril {

/// What every picture of an export shares.
struct Framing {
    Camera camera;
    QPointF pivot;           ///< pixels
    std::vector<Clip> clips; ///< as the camera sees them: one for each take and direction
    std::vector<std::string> warnings;
    View view;                 ///< of the scene, but for each direction's turn
    std::vector<QRgb> palette; ///< none for any colour
};

/// A palette asks for pixel art too.
bool isPixelArt(const ExportSettings& settings);

/// Fits every step of the clips' whole takes, so that it is the same for any range and frame rate. Only a sheet that
/// must be made smaller to fit its budget depends on those.
Result<Framing> frameClips(const std::vector<Clip>& clips, const ExportSettings& settings, const Progress& progress);

/// The same for a job, which is given the warnings and counts the directions in its progress.
Result<Framing> frameJob(ExportJob& job);

/// Frames the job, and has each of its clips written to a file of its own.
Result<> writeEachClip(ExportJob& job,
                       const std::function<Result<>(const Clip&, const Camera&, const QString& fileName)>& write);

} // namespace tendril
