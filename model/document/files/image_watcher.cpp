#include "document/files/image_watcher.h"

#include "base/words.h"
#include "document/job_pool.h"
#include "io/picture_warnings.h"
#include "project/pictures.h"
#include "rigging/recutting/reloading.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace tendril {

struct ImageWatcher::Reload {
    FileStamp stamp;
    Project before;
    Project after;
    Result<std::vector<std::string>> news;
};

ImageWatcher::ImageWatcher(Document& document) : document_(document) {
    connect(&watcher_, &FileWatcher::mayHaveChanged, this, &ImageWatcher::reloadChanged);
    connect(&document, &Document::projectChanged, this, &ImageWatcher::watchSources);
    // Queued, or the edit that brought in the picture would clear the notice.
    connect(&document, &Document::projectChanged, this, &ImageWatcher::warnOfFlaws, Qt::QueuedConnection);
    connect(&document, &Document::aboutToReset, this, [this] {
        warnings_.clear();
        seen_.clear();
        watcher_.forgetAll();
    });
}

void ImageWatcher::watchSources() {
    // A source that is new to us may have been repainted while the project was closed.
    for (const std::string& source : pictureSourcesOf(document_.project()))
        if (seen_.try_emplace(toQt(source)).second)
            watcher_.reportSoon();
}

void ImageWatcher::reloadChanged() {
    for (auto& [path, seen] : seen_) {
        const QFileInfo file(path);
        watcher_.watch(path);
        const FileStamp stamp = stampOf(path);
        if (std::exchange(seen, stamp) != stamp && file.isFile())
            reloadInBackground(path);
    }
}

void ImageWatcher::reloadInBackground(const QString& path) {
    auto* reloading = new QFutureWatcher<Reload>(this);
    connect(reloading, &QFutureWatcherBase::finished, this, [this, reloading, path] {
        reloading->deleteLater();
        document_.whenEditable([this, path, reload = reloading->result()] { finishReload(path, reload); });
    });
    reloading->setFuture(QtConcurrent::run(jobPool(), [path, stamp = seen_.at(path), before = document_.committed()] {
        Reload reload{stamp, before, before, {}};
        reload.news = readSource(path, isTraced(before, path)).and_then([&reload](const Artwork& artwork) {
            return reloadArtwork(reload.after, artwork);
        });
        return reload;
    }));
}

void ImageWatcher::finishReload(const QString& path, const Reload& reload) {
    // Another project may have been opened, or the file saved again.
    if (!seen_.contains(path) || seen_.at(path) != reload.stamp || stampOf(path) != reload.stamp)
        return;
    if (document_.committed() != reload.before)
        return reloadInBackground(path);
    if (!reload.news) {
        Q_EMIT document_.refused(toQt(reload.news.error()));
        return;
    }
    const Change change = Change::fromDisk([&reload](Project& project) { project = reload.after; });
    if (reload.after != reload.before && document_.edit(tr("Reload %1").arg(QFileInfo(path).fileName()), change) &&
        !reload.news->empty())
        Q_EMIT document_.warned(toQt(joined(*reload.news, "\n")));
}

void ImageWatcher::warnOfFlaws() {
    const std::vector<std::string> given = std::exchange(warnings_, pictureWarnings(document_.project()));
    QStringList lines;
    for (const std::string& warning : warnings_)
        if (!contains(given, warning))
            lines.append(tr("Warning: %1.").arg(toQt(warning)));
    if (!lines.isEmpty())
        Q_EMIT document_.warned(lines.join('\n'));
}

} // namespace tendril
