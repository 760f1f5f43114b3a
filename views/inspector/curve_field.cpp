#include "views/inspector/curve_field.h"

#include "base/numbers.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tendril {

CurveField::CurveField(const PropertyInfo& property) : DragField(property) {
    setFixedHeight(58);
    setCursor(Qt::CrossCursor);
    setStatusTip(tr("Click to add a point, drag to move it, right-click to remove it. The root is on the left."));
}

void CurveField::showValue(const Value& value, bool mixed) {
    mixed_ = mixed;
    if (!dragging) {
        curve_ = std::get<Curve>(value);
        if (curve_.points.empty()) // a pose that is not set
            curve_ = Curve::flat(0);
        const auto [least, most] = std::ranges::minmax(curve_.points, {}, &CurvePoint::value);
        low_ = std::min(info.sliderMin, least.value);
        high_ = std::max(info.sliderMax, most.value);
    }
    update();
}

QRectF CurveField::plot() const {
    return QRectF(rect()).adjusted(7, 7, -7, -7);
}

QPointF CurveField::toPixel(const CurvePoint& point) const {
    return plot().bottomLeft() +
           QPointF(point.at * plot().width(), (low_ - point.value) / (high_ - low_) * plot().height());
}

CurvePoint CurveField::fromPixel(const QPointF& pixel) const {
    const QPointF offset = pixel - plot().bottomLeft();
    return {rounded(std::clamp(offset.x() / plot().width(), 0.0, 1.0), 3),
            std::clamp(rounded(low_ - offset.y() / plot().height() * (high_ - low_), 2), info.min, info.max)};
}

void CurveField::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Return && !dragging ? askForText(curve_) : DragField::keyPressEvent(event);
}

void CurveField::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintWell(painter);
    QPolygonF line;
    for (int step = 0; step <= 64; ++step)
        line << toPixel({step / 64.0, curve_.at(step / 64.0)});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(theme::selected, 150));
    painter.drawPolygon(QPolygonF(line) << toPixel({1, 0}) << toPixel({0, 0}));
    painter.setPen(QPen(mixed_ ? theme::dim : theme::accent, 1.5));
    painter.drawPolyline(line);
    painter.setPen(theme::field);
    painter.setBrush(theme::text);
    for (const CurvePoint& point : curve_.points)
        painter.drawEllipse(toPixel(point), 3.5, 3.5);
    painter.setPen(theme::text);
    if (dragging || mixed_)
        painter.drawText(plot(), Qt::AlignRight | Qt::AlignTop,
                         dragging ? QString::number(curve_.points[held_].value) : tr("mixed"));
}

void CurveField::mousePressEvent(QMouseEvent* event) {
    if (dragging)
        return;
    std::vector<CurvePoint>& points = curve_.points;
    const auto distance = [&](const CurvePoint& point) { return QLineF(toPixel(point), event->position()).length(); };
    auto nearest = std::ranges::min_element(points, {}, distance);
    const bool onPoint = distance(*nearest) < 9;
    if (event->button() == Qt::RightButton && onPoint && points.size() > 1) {
        points.erase(nearest);
        set(curve_);
    } else if (event->button() == Qt::LeftButton) {
        dragging = true;
        const CurvePoint clicked = fromPixel(event->position());
        if (!onPoint) {
            nearest = std::ranges::lower_bound(points, clicked.at, {}, &CurvePoint::at);
            if (nearest == points.end() || nearest->at != clicked.at)
                nearest = points.insert(nearest, clicked);
        }
        held_ = static_cast<int>(nearest - points.begin());
        if (!onPoint)
            mouseMoveEvent(event);
    }
}

void CurveField::mouseMoveEvent(QMouseEvent* event) {
    if (!dragging)
        return;
    std::vector<CurvePoint>& points = curve_.points;
    CurvePoint moved = fromPixel(event->position());
    if ((held_ > 0 && moved.at <= points[held_ - 1].at) ||
        (held_ + 1 < countOf(points) && moved.at >= points[held_ + 1].at))
        moved.at = points[held_].at;
    points[held_] = moved;
    preview(curve_);
}

} // namespace tendril
