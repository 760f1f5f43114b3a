#pragma once

#include "rig/property.h"

namespace tendril {

enum class FrameNames { Numbers, Takes };

/// One export, as the dialog and the command line describe it. The property table says what each field means.
struct ExportSettings {
    std::string format = "sheet";
    std::string output;    ///< an absolute path
    std::vector<Id> takes; ///< none for the project's default take

    double fps = 30;
    bool useRange = false;
    double from = 0;
    double to = 0;
    bool loop = false;
    bool inPlace = false;

    double pixelsPerUnit = defaultPixelsPerUnit;
    int width = 0;
    int height = 0;
    Color background{0, 0, 0, 0};
    int pageSize = 4096;
    FrameNames frameNames = FrameNames::Numbers;

    bool operator==(const ExportSettings&) const = default;
};

const PropertyTable<ExportSettings>& tableOf(const ExportSettings& settings);

} // namespace tendril
