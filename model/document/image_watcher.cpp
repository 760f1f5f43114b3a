#include "document/image_watcher.h"

#include "io/files.h"
#include "project/art_edits.h"

#include <QFileInfo>

namespace tendril {

ImageWatcher::ImageWatcher(Document& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &ImageWatcher::reloadChanged);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&document, &Document::projectChanged, this, &ImageWatcher::watchSources);
    connect(&document, &Document::aboutToReset, this, [this] {
        seen_.clear();
        if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
            watcher_.removePaths(watched);
    });
}

void ImageWatcher::watchSources() {
    // A source that is new to us may have been repainted while the project was closed.
    forEachImage(document_.project().rig, [this](const Image& image) {
        if (!image.source.empty() && seen_.try_emplace(toQt(image.source)).second)
            settling_.start();
    });
}

void ImageWatcher::reloadChanged() {
    for (auto& [path, seen] : seen_) {
        const QFileInfo file(path);
        // The folder too, because many programs save by replacing the file, which ends its watch.
        for (const QString& watched : {path, file.path()})
            if (QFileInfo::exists(watched) && !(watcher_.files() + watcher_.directories()).contains(watched))
                watcher_.addPath(watched);
        const Stamp stamp{file.lastModified(), file.size()};
        if (!file.isFile() || std::exchange(seen, stamp) == stamp)
            continue;
        if (const auto image = readImage(path))
            document_.edit(tr("Reload %1").arg(file.fileName()),
                           [image](Project& project) { replaceImage(project, *image); });
        else
            Q_EMIT document_.refused(toQt(image.error()));
    }
}

} // namespace tendril
