#pragma once

#include "base/progress_meter.h"

#include <QWidget>

namespace tendril {

/// Runs `work` on another thread, and waits for it. Where that takes more than a moment, a dialog shows how far it has
/// come. Returns false if the user cancels there.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const ProgressMeter&)>& work);

} // namespace tendril
