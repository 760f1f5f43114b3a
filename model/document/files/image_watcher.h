#pragma once

#include "document/document.h"
#include "document/files/file_watcher.h"

#include <map>

namespace tendril {

/// Reloads embedded pictures when their source files change, as an edit that can be undone. It also warns of any
/// picture that is not drawn as its file says, however the picture came into the project.
class ImageWatcher : public QObject {
    Q_OBJECT

public:
    explicit ImageWatcher(Document& document);

private:
    struct Reload;

    void watchSources();
    void reloadChanged();
    /// Reads the file and cuts it again on another thread, while the user goes on working.
    void reloadInBackground(const QString& path);
    void finishReload(const QString& path, const Reload& reload);
    void warnOfFlaws();

    Document& document_;
    FileWatcher watcher_;
    std::map<QString, FileStamp> seen_; ///< each source as it was when last read
    std::vector<std::string> warnings_; ///< the warnings that have been given, and still apply
};

} // namespace tendril
