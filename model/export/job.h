#pragma once

#include "export/ownership/output_folder.h"
#include "io/file_batch.h"
#include "playback/clip.h"
#include "project/project.h"

#include <QRgb>

namespace tendril {

/// Called with the share of the work that is done, from 0 to 1. Returns false to cancel.
using Progress = std::function<bool(double share)>;

inline constexpr auto exportCancelled = sayLater("the export was cancelled");

using FrameVisitor = std::function<Result<>(int index, const Frame&)>;

/// What a format's writer is given.
struct ExportJob {
    const Project& project;
    ExportSettings settings;
    std::vector<Clip> clips;
    FileBatch& files;
    QString fileName;    ///< of the output within the batch's folder; empty where the output is that folder
    QString projectPath; ///< empty if the project has no file
    Progress progress;
    int framesToDo = 1; ///< in all of the writer's passes
    int framesDone = 0;
    std::vector<std::string> warnings;
    std::vector<QRgb> palette; ///< the only colours that pictures may have; empty allows any
    double texturePixels = 0;  ///< the total in all the textures that an engine will load
    OutputFolder folder{files, project, projectPath, settings};

    /// Calls `visit` with every frame of a clip, in order. Stops at a failure, or when the export is cancelled.
    Result<> forEachFrame(const Clip& clip, const FrameVisitor& visit);
    /// Like forEachFrame(), but also visits the pose that closes a loop.
    Result<> forEachPose(const Clip& clip, const FrameVisitor& visit);
    /// Counts a frame as done, and fails where the export has been cancelled.
    Result<> countFrame();
    /// Fails if the export has been cancelled, without counting a frame.
    Result<> checkCancel() const;
    /// Each warning is given once.
    void warn(const std::string& warning);
    /// What the files in a folder for an engine are named after: the lead creature.
    QString assetName() const;
    /// Reserves a name for this export's files, whose endings match the regular expression `endings`. That is
    /// assetName(), or one such as "Octopus-2" if files of that name belong to the user or to another creature.
    Result<QString> claimAssetName(ExportFamily family, const QString& endings);
};

int frameCountOf(const std::vector<Clip>& clips);

} // namespace tendril
