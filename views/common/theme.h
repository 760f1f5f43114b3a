#pragma once

#include <QColor>
#include <QIcon>

namespace tendril::theme {

/// The colours of the current theme. Read them when painting, and keep no copy.
inline QColor stage, field, panel, raised, line, faint, dim, text, accent, selected, key, record, path;

/// Sets those colours, and the application's style, palette and style sheet.
void apply(bool light = false);

/// One of resources/icons, drawn in whatever `color` is at the time: it must be one of the above.
QIcon icon(const QString& name, const QColor& color = text);
QIcon icon(const QString& name, QColor&& color) = delete;

QColor withAlpha(QColor color, int alpha);
/// The chequers that show through a clear colour.
QBrush chequers();

} // namespace tendril::theme
