#include "document/file_watcher.h"

#include <QFileInfo>

namespace tendril {

FileWatcher::FileWatcher() {
    settling_.setSingleShot(true);
    settling_.setInterval(300);
    connect(&settling_, &QTimer::timeout, this, &FileWatcher::mayHaveChanged);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatcher::reportSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::reportSoon);
}

void FileWatcher::watch(const QString& path) {
    // The folder too, because most programs save by replacing the file.
    for (const QString& each : {path, QFileInfo(path).path()})
        if (QFileInfo::exists(each) && !(watcher_.files() + watcher_.directories()).contains(each))
            watcher_.addPath(each);
}

void FileWatcher::forgetAll() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
}

} // namespace tendril
