#include "views/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tendril::theme {
namespace {

QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPixmap iconPixmap(const QString& name, const QColor& color, int side) {
    const QString cacheKey = name + color.name() + QString::number(side);
    QPixmap pixmap;
    if (QPixmapCache::find(cacheKey, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(resource(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()))
        .render(&painter);
    painter.end();
    QPixmapCache::insert(cacheKey, pixmap);
    return pixmap;
}

} // namespace

void apply() {
    QApplication::setStyle("Fusion");
    QPalette palette(raised, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, field);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, selected);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Link, accent);
    QApplication::setPalette(palette);

    QString sheet = QString::fromUtf8(resource(":/theme.qss"));
    for (const auto& [name, color] : {std::pair{"@field", field},
                                      {"@panel", panel},
                                      {"@raised", raised},
                                      {"@line", line},
                                      {"@faint", faint},
                                      {"@dim", dim},
                                      {"@text", text},
                                      {"@accent", accent},
                                      {"@selected", selected}})
        sheet.replace(name, color.name());
    qApp->setStyleSheet(sheet);
    QApplication::setWindowIcon(icon("tendril"));
}

QIcon icon(const QString& name, const QColor& color) {
    QIcon drawn;
    for (const int side : {14, 16, 18, 24, 32, 36, 64}) {
        drawn.addPixmap(iconPixmap(name, color, side));
        drawn.addPixmap(iconPixmap(name, color, side), QIcon::Selected);
        drawn.addPixmap(iconPixmap(name, faint, side), QIcon::Disabled);
    }
    return drawn;
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

QBrush chequers() {
    QImage tile(12, 12, QImage::Format_RGB32);
    tile.fill(panel);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 6, 6, raised);
    painter.fillRect(6, 6, 6, 6, raised);
    painter.end();
    return {tile};
}

} // namespace tendril::theme
