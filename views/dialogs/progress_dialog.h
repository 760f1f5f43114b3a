#pragma once

#include "base/progress_meter.h"

#include <QWidget>

namespace tendril {

/// Runs `work` on another thread, and waits for it. A progress dialog appears if the work takes more than 100 ms.
/// Returns false if the user cancels.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ProgressMeter&)>& work);

} // namespace tendril
