#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace tendril {

/// Says when files may have changed, once they have been left alone for a moment: programs write in several goes.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();

    /// Call it again after each change, because a file that was replaced is no longer watched.
    void watch(const QString& path);
    void forgetAll();
    void reportSoon() { settling_.start(); }

Q_SIGNALS:
    void mayHaveChanged();

private:
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace tendril
