#include "document/image_watcher.h"

#include "io/files.h"
#include "project/art_edits.h"

#include <QFileInfo>

namespace tendril {

ImageWatcher::ImageWatcher(Document& document) : document_(document) {
    connect(&watcher_, &FileWatcher::mayHaveChanged, this, &ImageWatcher::reloadChanged);
    connect(&document, &Document::projectChanged, this, &ImageWatcher::watchSources);
    connect(&document, &Document::aboutToReset, this, [this] {
        seen_.clear();
        watcher_.forgetAll();
    });
}

void ImageWatcher::watchSources() {
    // A source that is new to us may have been repainted while the project was closed.
    forEachImage(document_.project().rig, [this](const Image& image) {
        if (!image.source.empty() && seen_.try_emplace(toQt(image.source)).second)
            watcher_.reportSoon();
    });
}

void ImageWatcher::reloadChanged() {
    for (auto& [path, seen] : seen_) {
        const QFileInfo file(path);
        watcher_.watch(path);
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
