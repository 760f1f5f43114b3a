#pragma once

#include "export/pictures/framing.h"
#include "project/project.h"
#include "render/renderer.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QWidget>

#include <atomic>

namespace tendril {

/// Plays an export's frames, through its own camera and at its own rate, before it is written.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview();
    ~ExportPreview() override;

    /// Framing a long take is slow, so it is done in the background; the last preview plays on meanwhile.
    void prepare(const Project& project, const ExportSettings& settings);

Q_SIGNALS:
    /// Frames, size and warnings; or why it cannot be exported.
    void described(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* /*event*/) override { update(); }

private:
    struct Prepared {
        Framing framing;
        Color background;
        QString description;
    };

    static std::shared_ptr<Prepared> makePrepared(const Project& project, const ExportSettings& settings,
                                                  const Progress& progress);

    QFutureWatcher<std::shared_ptr<Prepared>> watcher_;
    std::shared_ptr<std::atomic<int>> latest_ = std::make_shared<std::atomic<int>>(); ///< older requests give up
    std::shared_ptr<Prepared> prepared_;
    Renderer renderer_;
    QElapsedTimer clock_;
};

} // namespace tendril
