#pragma once

#include "io/file_batch.h"
#include "motion/clip.h"
#include "project/export_settings.h"

namespace tendril {

/// Told the share of the work that is done. Returns false to cancel.
using Progress = std::function<bool(double share)>;

inline constexpr auto exportCancelled = "the export was cancelled";

/// What a format's writer is given.
struct ExportJob {
    ExportSettings settings;
    std::vector<Clip> clips;
    FileBatch& files;
    QString fileName; ///< of the output within the batch's folder; empty where the output is that folder
    Progress progress;
    std::vector<std::string> warnings;

    /// Calls `visit` with every frame of a clip, in order and without the props that are not exported.
    /// Stops at a failure, or when the export is cancelled.
    Result<> forEachFrame(Clip& clip, const std::function<Result<>(int index, const Frame&)>& visit);

    int framesDone = 0;
};

int frameCountOf(const std::vector<Clip>& clips);

/// The frame without the props that are only for the viewport.
Frame exportedPart(Frame frame);

} // namespace tendril
