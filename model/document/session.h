#pragma once

#include "document/export_runner.h"
#include "document/files/autosave.h"
#include "document/files/file_guard.h"
#include "document/files/image_watcher.h"
#include "document/posing.h"

#include <QCoreApplication>

namespace tendril {

/// Everything that belongs to one open project. Panels share this and know nothing of each other.
struct Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    Document document;
    Playback playback{document};
    Keying keying{document, playback};
    Posing posing{document, playback, keying};
    ImageWatcher imageWatcher{document};
    ExportRunner exports{document};
    FileGuard fileGuard{document};
    Autosave autosave{document, playback, fileGuard};

    const Project& project() const { return document.project(); }
    /// Puts the picture in a file on heads and parts, or reports why not and leaves them as they are.
    void placeImageFile(const std::vector<Id>& pieces, const QString& path);
    /// Makes a creature from a picture, or from several as its layers, selects it and plays its idle. It replaces an
    /// untouched preset. Returns Id::None if cancelled.
    Result<Id> rigPictureFiles(const QStringList& paths, const Vec2& place);
    /// Makes a change that cuts a creature from its picture again. Warns if keys or controls are removed along with a
    /// limb.
    bool editCut(const QString& label, const LongChange& change);
    /// Replaces a creature's picture, keeping its rig and takes. Nothing happens if cancelled.
    Result<> replacePicture(Id creature, const QStringList& paths);
    /// Switches between Rig and Animate. Animate needs a take, so it makes an idle one where there is none.
    void setAnimating(bool animating);
    void toggleHidden(const std::vector<Id>& ids);
    /// Clears the current take's marked range.
    void clearRange();
    /// Makes a take in one undo step, selects it and puts it on stage.
    void addAndShowTake(const QString& label, const std::function<Id(Project&)>& make);
    /// Like addAndShowTake(), for a take not derived from another. Its chains get time to settle before it starts.
    void addFreshTake(const QString& label, Take take);
};

} // namespace tendril
