#pragma once

#include <QColor>
#include <QIcon>

namespace tendril::theme {

constexpr QColor stage(0x15, 0x18, 0x20);
constexpr QColor field(0x18, 0x1b, 0x23);
constexpr QColor panel(0x23, 0x27, 0x31);
constexpr QColor raised(0x2e, 0x33, 0x40);
constexpr QColor line(0x41, 0x48, 0x59);
constexpr QColor faint(0x62, 0x6a, 0x7d);
constexpr QColor dim(0x9c, 0xa5, 0xb8);
constexpr QColor text(0xe2, 0xe6, 0xef);
constexpr QColor accent(0x38, 0xcd, 0xbe);
constexpr QColor selected(0x26, 0x59, 0x5c);
constexpr QColor key(0xf5, 0xc4, 0x51);
constexpr QColor record(0xf0, 0x52, 0x5f);
constexpr QColor path(0x8f, 0xa8, 0xff);

/// Sets the application's style, palette and style sheet.
void apply();

/// One of resources/icons, drawn in `color`.
QIcon icon(const QString& name, const QColor& color = text);

QColor withAlpha(QColor color, int alpha);
/// The chequers that show through a clear colour.
QBrush chequers();

} // namespace tendril::theme
