#include "views/timeline/key_curve.h"

#include "rig/tables.h"
#include "rig/value_text.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tendril {
namespace {

constexpr int curveMargin = 14; // pixels

} // namespace

KeyCurve::KeyCurve(TimelineState& shared) : TimeCanvas(shared) {
    setObjectName("keyCurve");
    setAccessibleName(tr("Curve Editor"));
}

void KeyCurve::readKeys(const Take& take) {
    const KeyTrack* keys = findKeys(take.keys, state.activeRow.object, state.activeRow.property);
    heights_ = keys ? *keys : (take.keys.empty() ? KeyTrack() : take.keys.front());
    row_ = {Row::Keys, heights_.object, heights_.property};
    for (int index = 0; index < countOf(heights_.keys); ++index) {
        Value& value = heights_.keys[index].value;
        if (!std::holds_alternative<double>(value))
            value = static_cast<double>(std::holds_alternative<int>(value) ? std::get<int>(value) : index);
    }
    if (dragging_ || heights_.keys.empty())
        return;
    const auto [least, most] =
        std::ranges::minmax(heights_.keys, {}, [](const Key& key) { return std::get<double>(key.value); });
    const double spread = std::get<double>(most.value) - std::get<double>(least.value);
    const double room = spread > 0 ? spread * 0.1 : std::max(std::abs(heightOf(0)) / 2, 1.0);
    low_ = std::get<double>(least.value) - room;
    high_ = std::get<double>(most.value) + room;
}

double KeyCurve::yOf(double height) const {
    return mix<double>(viewport()->height() - curveMargin, rulerHeight + curveMargin, (height - low_) / (high_ - low_));
}

double KeyCurve::heightAt(double y) const {
    return mix(low_, high_, (y - yOf(low_)) / (yOf(high_) - yOf(low_)));
}

QPointF KeyCurve::keyPixel(int index) const {
    return {xOf(state.session.document.currentTake()->takeTime(heights_.keys[index].time)), yOf(heightOf(index))};
}

QPointF KeyCurve::handlePixel(int index, Vec2 Key::* handle) const {
    const QPointF span = keyPixel(index + 1) - keyPixel(index);
    const Vec2& share = heights_.keys[index].*handle;
    return keyPixel(index) + QPointF(span.x() * share.x(), span.y() * share.y());
}

bool KeyCurve::showsHandles(int index) const {
    return index + 1 < countOf(heights_.keys) && heights_.keys[index].ease == Ease::Bezier &&
           keyPixel(index + 1).x() - keyPixel(index).x() > 30;
}

void KeyCurve::paintKeys(QPainter& painter, const Take& take) const {
    const auto firstFrom = [&](double x) {
        return static_cast<int>(std::ranges::lower_bound(heights_.keys, take.sourceTime(timeAt(x)), {}, &Key::time) -
                                heights_.keys.begin());
    };
    const int end = firstFrom(viewport()->width() + 8);
    for (int index = std::max(firstFrom(gutter) - 1, 0); index < end;
         index = std::max(firstFrom(keyPixel(index).x() + 6), index + 1)) {
        if (showsHandles(index)) {
            painter.setPen(theme::dim);
            painter.setBrush(theme::field);
            painter.drawLine(keyPixel(index), handlePixel(index, &Key::leave));
            painter.drawLine(keyPixel(index + 1), handlePixel(index, &Key::arrive));
            for (const auto handle : {&Key::leave, &Key::arrive})
                painter.drawEllipse(handlePixel(index, handle), 3.5, 3.5);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(holdsItem(state.selected(), row_, heights_.keys[index].time) ? theme::text : theme::key);
        painter.drawEllipse(keyPixel(index), 4.5, 4.5);
    }
}

void KeyCurve::paintBody(QPainter& painter, const Take& take) {
    readKeys(take);
    const QRect body = painter.clipBoundingRect().toRect();
    painter.setPen(theme::dim);
    if (heights_.keys.empty()) {
        painter.drawText(body.adjusted(gutter, 0, 0, 0), Qt::AlignCenter,
                         tr("Nothing is keyed. Click the diamond beside a number in the inspector."));
        return;
    }
    const QRect names(8, rulerHeight + 4, gutter - 14, body.height() - 8);
    if (!std::holds_alternative<Color>(findKeys(take.keys, row_.object, row_.property)->keys.front().value)) {
        painter.drawText(names, Qt::AlignRight | Qt::AlignTop, QString::number(high_, 'g', 3));
        painter.drawText(names, Qt::AlignRight | Qt::AlignBottom, QString::number(low_, 'g', 3));
    }
    painter.setPen(theme::text);
    painter.drawText(names, Qt::AlignVCenter | Qt::TextWordWrap, rowName(row_));

    painter.setClipRect(body.adjusted(gutter, 0, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF line;
    for (int x = gutter; x <= viewport()->width(); ++x)
        line << QPointF(x, yOf(std::get<double>(heights_.at(take.sourceTime(timeAt(x))))));
    painter.setPen(QPen(theme::key, 0));
    painter.drawPolyline(line);
    paintKeys(painter, take);
}

TimeCanvas::Gesture KeyCurve::keyGesture(const Take& take, int index) {
    const double time = heights_.keys[index].time;
    const PropertyInfo* property = rigProperty(take.rigOr(state.session.project().rig), row_.object, row_.property);
    state.select({{row_, {time}}});
    return {[this, row = row_, time, property](const QPointF& at) {
                const Take* shown = state.session.document.currentTake();
                if (!shown)
                    return;
                const double movedTime = shown->sourceTime(snappedTimeAt(at.x()));
                const double height =
                    rounded(heightAt(at.y()), std::max(static_cast<int>(3 - std::log10(high_ - low_)), 0));
                previewTake(
                    [&](Take& changed) -> Result<> {
                        KeyTrack* keys = findKeys(changed.keys, row.object, row.property);
                        if (!keys || keys->indexAt(time) < 0)
                            return {};
                        Value& value = keys->keys[keys->indexAt(time)].value;
                        if (!property->holds<Color>())
                            value = property->withinRange(
                                property->holds<int>() ? Value(static_cast<int>(std::lround(height))) : Value(height));
                        return moveItems(changed, {{row, {time}}}, movedTime - time);
                    },
                    {{row, {movedTime}}});
            },
            tr("Move Key"), [this] { dragging_ = false; }};
}

TimeCanvas::Gesture KeyCurve::handleGesture(int index, Vec2 Key::* handle) {
    return {[this, row = row_, index, handle, from = keyPixel(index),
             span = keyPixel(index + 1) - keyPixel(index)](const QPointF& at) {
                previewTake(
                    [&](Take& changed) -> Result<> {
                        KeyTrack* keys = findKeys(changed.keys, row.object, row.property);
                        if (!keys || index >= countOf(keys->keys))
                            return {};
                        Vec2& share = keys->keys[index].*handle;
                        share.x() = rounded(std::clamp((at.x() - from.x()) / span.x(), 0.0, 1.0), 3);
                        if (span.y() != 0)
                            share.y() = rounded(
                                std::clamp((at.y() - from.y()) / span.y(), -Key::farthestHandle, Key::farthestHandle),
                                3);
                        return {};
                    },
                    state.selected());
            },
            tr("Change Easing"), [this] { dragging_ = false; }};
}

std::optional<TimeCanvas::Gesture> KeyCurve::pressBody(const QMouseEvent& event, const Take& take) {
    readKeys(take);
    const auto isNear = [&event](const QPointF& pixel) { return QLineF(pixel, event.position()).length() <= 8; };
    std::optional<Gesture> gesture;
    for (int index = 0; !gesture && index < countOf(heights_.keys); ++index) {
        if (isNear(keyPixel(index)))
            gesture = keyGesture(take, index);
        for (const auto handle : {&Key::leave, &Key::arrive})
            if (!gesture && showsHandles(index) && isNear(handlePixel(index, handle)))
                gesture = handleGesture(index, handle);
    }
    dragging_ = gesture && event.button() == Qt::LeftButton;
    return gesture;
}

} // namespace tendril
