#pragma once

#include "export/job.h"
#include "project/project.h"

namespace tendril {

/// The clips that the settings ask for.
Result<std::vector<Clip>> clipsOf(const Project& project, const ExportSettings& settings);

/// Writes every file of an export, or none. Returns its warnings. It may run on any thread.
Result<std::vector<std::string>> runExport(
    const Project& project, const ExportSettings& settings, const QString& projectPath = {},
    const Progress& progress = [](double) { return true; });

} // namespace tendril
