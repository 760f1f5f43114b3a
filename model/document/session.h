#pragma once

#include "document/export_runner.h"
#include "document/image_watcher.h"
#include "document/keying.h"

namespace tendril {

/// Everything that belongs to one open project. Panels share this and know nothing of each other.
struct Session {
    Document document;
    Playback playback{document};
    Keying keying{document, playback};
    ImageWatcher imageWatcher{document};
    ExportRunner exports;

    const Project& project() const { return document.project(); }
    /// Puts the picture in a file on heads and parts, or reports why not and leaves them as they are.
    void placeImageFile(const std::vector<Id>& pieces, const QString& path);
    /// Starts an export, and keeps its settings in the project in place of any for the same output.
    void exportAndRemember(const ExportSettings& settings);
};

} // namespace tendril
