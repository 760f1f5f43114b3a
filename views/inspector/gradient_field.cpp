#include "views/inspector/gradient_field.h"

#include "base/numbers.h"
#include "render/renderer.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tendril {

GradientField::GradientField(const PropertyInfo& property) : DragField(property) {
    setFixedHeight(30);
    setCursor(Qt::PointingHandCursor);
    setStatusTip(tr("Double-click to pick a colour or add a stop, drag a stop to move it, right-click to remove it."));
}

void GradientField::showValue(const Value& value, bool mixed) {
    gradient_ = std::get<Gradient>(value);
    mixed_ = mixed;
    dragging = dragging && held_ < countOf(gradient_.stops);
    update();
}

QRectF GradientField::bar() const {
    return QRectF(rect()).adjusted(8, 4, -8, -10);
}

double GradientField::positionAt(double x) const {
    return rounded(std::clamp((x - bar().left()) / bar().width(), 0.0, 1.0), 3);
}

int GradientField::stopAt(double x) const {
    const auto distance = [&](const GradientStop& stop) {
        return std::abs(bar().left() + stop.at * bar().width() - x);
    };
    const auto nearest = std::ranges::min_element(gradient_.stops, {}, distance);
    return distance(*nearest) < 9 ? static_cast<int>(nearest - gradient_.stops.begin()) : -1;
}

void GradientField::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Return && !dragging ? askForText(gradient_) : DragField::keyPressEvent(event);
}

void GradientField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWell(painter);
    QLinearGradient colors(bar().topLeft(), bar().topRight());
    for (const GradientStop& stop : gradient_.stops)
        colors.setColorAt(stop.at, toQColor(stop.color));
    painter.fillRect(bar(), theme::chequers());
    painter.fillRect(bar(), colors);
    painter.setPen(QPen(theme::text, 1.5));
    for (const GradientStop& stop : gradient_.stops) {
        painter.setBrush(theme::withAlpha(toQColor(stop.color), 255));
        painter.drawEllipse(QPointF(bar().left() + stop.at * bar().width(), bar().bottom() + 2), 4.5, 4.5);
    }
    if (mixed_)
        painter.drawText(bar(), Qt::AlignCenter, tr("mixed"));
}

void GradientField::mousePressEvent(QMouseEvent* event) {
    const int stop = stopAt(event->position().x());
    if (stop < 0 || dragging)
        return;
    held_ = stop;
    dragging = event->button() == Qt::LeftButton;
    if (event->button() == Qt::RightButton && gradient_.stops.size() > 1) {
        gradient_.stops.erase(gradient_.stops.begin() + stop);
        set(gradient_);
    }
}

void GradientField::mouseMoveEvent(QMouseEvent* event) {
    if (!dragging)
        return;
    std::vector<GradientStop>& stops = gradient_.stops;
    stops[held_].at = std::clamp(positionAt(event->position().x()), held_ > 0 ? stops[held_ - 1].at : 0,
                                 held_ + 1 < countOf(stops) ? stops[held_ + 1].at : 1);
    preview(gradient_);
}

void GradientField::mouseDoubleClickEvent(QMouseEvent* event) {
    Gradient gradient = gradient_;
    int stop = stopAt(event->position().x());
    if (stop < 0) {
        const double position = positionAt(event->position().x());
        stop = static_cast<int>(std::ranges::upper_bound(gradient.stops, position, {}, &GradientStop::at) -
                                gradient.stops.begin());
        gradient.stops.insert(gradient.stops.begin() + stop, {position, gradient_.at(position)});
        preview(gradient);
    }
    pickColor(gradient.stops[stop].color, [gradient, stop](const Color& color) {
        Gradient changed = gradient;
        changed.stops[stop].color = color;
        return changed;
    });
}

} // namespace tendril
