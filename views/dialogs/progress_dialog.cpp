#include "views/dialogs/progress_dialog.h"

#include "views/common/widgets.h"

#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace tendril {

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ProgressMeter&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 100;
    std::atomic<double> share = 0;
    std::atomic<bool> isCancelled = false;
    const ProgressMeter meter([&](double reached) {
        share = std::max(share.load(), reached);
        return !isCancelled;
    });
    std::future<void> running = std::async(std::launch::async, work, meter);
    if (running.wait_for(100ms) == std::future_status::ready) {
        running.get();
        return true;
    }

    QProgressDialog dialog(parent);
    dialog.setObjectName("progress");
    dialog.setLabel(plainLabel(label));
    dialog.setRange(0, steps);
    dialog.setAutoReset(false);
    QTimer polling;
    QObject::connect(&polling, &QTimer::timeout, &dialog, [&] {
        if (running.wait_for(0s) == std::future_status::ready)
            dialog.accept();
        else
            dialog.setValue(static_cast<int>(steps * share));
    });
    polling.start(50);
    isCancelled = dialog.exec() != QDialog::Accepted || dialog.wasCanceled();
    running.get();
    return !isCancelled;
}

} // namespace tendril
