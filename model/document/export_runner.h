#pragma once

#include "project/project.h"

#include <QFutureWatcher>

#include <atomic>

namespace tendril {

/// Runs one export at a time in the background, on a copy of the project.
class ExportRunner : public QObject {
    Q_OBJECT

public:
    ExportRunner();
    ~ExportRunner() override;

    bool isRunning() const { return running_; }
    void start(const Project& project, const ExportSettings& settings);
    void cancel() { cancelled_ = true; }

Q_SIGNALS:
    void started();
    void progressed(int percent);
    /// `message` says where the files are and gives any warnings, or says what went wrong.
    void finished(bool succeeded, const QString& message);

private:
    QFutureWatcher<std::pair<bool, QString>> watcher_;
    bool running_ = false;
    std::atomic<bool> cancelled_ = false;
};

} // namespace tendril
