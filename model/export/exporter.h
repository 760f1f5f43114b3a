#pragma once

#include "export/job.h"
#include "project/project.h"

namespace tendril {

/// The clips that the settings ask for.
Result<std::vector<Clip>> clipsOf(const Project& project, const ExportSettings& settings);

struct ExportReport {
    int files = 0;
    std::vector<std::string> warnings;
    double textureBytes = 0; ///< once an engine has loaded it, with no compression or mipmaps
};

/// Writes every file of an export, or none. It may run on any thread.
Result<ExportReport> runExport(
    const Project& project, const ExportSettings& settings, const QString& projectPath = {},
    const Progress& progress = [](double) { return true; });

} // namespace tendril
