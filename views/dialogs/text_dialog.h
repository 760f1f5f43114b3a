#pragma once

#include <QWidget>

namespace tendril {

/// Shows lines of plain text that can be scrolled and copied, and leaves the window usable meanwhile.
void showText(QWidget* parent, const QString& title, const QString& text);

} // namespace tendril
