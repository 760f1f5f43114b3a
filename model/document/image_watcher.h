#pragma once

#include "document/document.h"
#include "document/file_watcher.h"

#include <QDateTime>

#include <map>

namespace tendril {

/// Reloads embedded pictures when their source files change, as an edit that can be undone.
class ImageWatcher : public QObject {
    Q_OBJECT

public:
    explicit ImageWatcher(Document& document);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    void watchSources();
    void reloadChanged();

    Document& document_;
    FileWatcher watcher_;
    std::map<QString, Stamp> seen_; ///< each source as it was when last read
};

} // namespace tendril
