#include "views/timeline/key_curve.h"

#include "base/numbers.h"
#include "rig/tables.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace tendril {
namespace {

constexpr int curveMargin = 14; // pixels

bool hasHeight(const Value& value) {
    return std::holds_alternative<double>(value) || std::holds_alternative<int>(value);
}

} // namespace

KeyCurve::KeyCurve(TimelineState& shared) : TimeCanvas(shared) {
    setObjectName("keyCurve");
    setAccessibleName(tr("Curve Editor"));
}

std::vector<Row> KeyCurve::shownRows(const Take& take) const {
    constexpr std::size_t most = 6;
    if (take.keys.empty())
        return {};
    std::vector<Row> rows{keysOf(take, state.activeRow) ? state.activeRow : rowOf(take.keys.front())};
    for (const KeyTrack& keys : take.keys)
        if (const Row row = rowOf(keys); row != rows.front() && rows.size() < most &&
                                         (row.object == rows.front().object || state.selected().contains(row)))
            rows.push_back(row);
    return rows;
}

void KeyCurve::readKeys(const Take& take, const Row& row) {
    heights_ = *keysOf(take, row_ = row);
    for (int index = 0; index < countOf(heights_.keys); ++index) {
        Value& value = heights_.keys[index].value;
        if (!std::holds_alternative<double>(value))
            value = static_cast<double>(std::holds_alternative<int>(value) ? std::get<int>(value) : index);
    }
    if (held_ && row == state.activeRow) {
        std::tie(low_, high_) = *held_;
        return;
    }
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

void KeyCurve::paintKeys(QPainter& painter, const Take& take, const QColor& color, bool withHandles) const {
    const auto firstFrom = [&](double x) {
        return static_cast<int>(std::ranges::lower_bound(heights_.keys, take.sourceTime(timeAt(x)), {}, &Key::time) -
                                heights_.keys.begin());
    };
    const int end = firstFrom(viewport()->width() + 8);
    for (int index = std::max(firstFrom(gutter) - 1, 0); index < end;
         index = std::max(firstFrom(keyPixel(index).x() + 6), index + 1)) {
        if (withHandles && showsHandles(index)) {
            painter.setPen(theme::dim);
            painter.setBrush(theme::field);
            painter.drawLine(keyPixel(index), handlePixel(index, &Key::leave));
            painter.drawLine(keyPixel(index + 1), handlePixel(index, &Key::arrive));
            for (const auto handle : {&Key::leave, &Key::arrive})
                painter.drawEllipse(handlePixel(index, handle), 3.5, 3.5);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(holdsItem(state.selected(), row_, heights_.keys[index].time) ? theme::text : color);
        painter.drawEllipse(keyPixel(index), 4.5, 4.5);
    }
}

void KeyCurve::paintCurve(QPainter& painter, const Take& take, const QColor& color) const {
    QPolygonF line;
    for (int x = gutter; x <= viewport()->width(); ++x)
        line << QPointF(x, yOf(heights_.numberAt({take.sourceTime(timeAt(x))})));
    painter.setPen(QPen(color, 0));
    painter.drawPolyline(line);
}

QRect KeyCurve::nameRect(int index) const {
    const int height = fontMetrics().height();
    return {8, rulerHeight + 4 + (index + 1) * height, gutter - 14, height};
}

void KeyCurve::paintBody(QPainter& painter, const Take& take) {
    const std::vector<Row> rows = shownRows(take);
    const QRect body = painter.clipBoundingRect().toRect();
    painter.setPen(theme::dim);
    if (rows.empty()) {
        painter.drawText(body.adjusted(gutter, 0, 0, 0), Qt::AlignCenter,
                         tr("Nothing is keyed. Click the diamond beside a number in the inspector."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = countOf(rows) - 1; index >= 0; --index) { // the active one last, and on top
        const std::array others{theme::accent, theme::path, theme::record, theme::dim};
        const QColor color = index == 0 ? theme::key : others[(index - 1) % others.size()];
        readKeys(take, rows[index]);
        painter.setClipRect(body);
        painter.setPen(color);
        painter.drawText(nameRect(index), fontMetrics().elidedText(rowName(row_), Qt::ElideMiddle, gutter - 14));
        painter.setClipRect(body.adjusted(gutter, 0, 0, 0));
        paintCurve(painter, take, theme::withAlpha(color, index == 0 ? 255 : 140));
        paintKeys(painter, take, color, index == 0);
    }
    painter.setClipRect(body);
    painter.setPen(theme::dim);
    if (const QRect scale(8, rulerHeight + 4, gutter - 14, body.height() - 8);
        hasHeight(keysOf(take, row_)->keys.front().value)) {
        painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, QString::number(high_, 'g', 3));
        painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, QString::number(low_, 'g', 3));
    }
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
                        KeyTrack* keys = keysOf(changed, row);
                        if (!keys || keys->indexAt(time) < 0)
                            return {};
                        Value& value = keys->keys[keys->indexAt(time)].value;
                        if (hasHeight(value))
                            value = property->withinRange(
                                property->holds<int>() ? Value(static_cast<int>(std::lround(height))) : Value(height));
                        return moveItems(changed, {{row, {time}}}, movedTime - time);
                    },
                    {{row, {movedTime}}});
            },
            tr("Move Key"), [this] { held_.reset(); }};
}

TimeCanvas::Gesture KeyCurve::handleGesture(int index, Vec2 Key::* handle) {
    return {[this, row = row_, index, handle, from = keyPixel(index),
             span = keyPixel(index + 1) - keyPixel(index)](const QPointF& at) {
                previewTake(
                    [&](Take& changed) -> Result<> {
                        KeyTrack* keys = keysOf(changed, row);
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
            tr("Change Easing"), [this] { held_.reset(); }};
}

std::optional<TimeCanvas::Gesture> KeyCurve::gestureAt(const Take& take, const QPointF& at, bool withHandles) {
    const auto isNear = [&at](const QPointF& pixel) { return QLineF(pixel, at).length() <= 8; };
    for (int index = 0; index < countOf(heights_.keys); ++index) {
        if (isNear(keyPixel(index)))
            return keyGesture(take, index);
        for (const auto handle : {&Key::leave, &Key::arrive})
            if (withHandles && showsHandles(index) && isNear(handlePixel(index, handle)))
                return handleGesture(index, handle);
    }
    return std::nullopt;
}

std::optional<TimeCanvas::Gesture> KeyCurve::pressBody(const QMouseEvent& event, const Take& take) {
    const std::vector<Row> rows = shownRows(take);
    for (int index = 0; index < countOf(rows); ++index) {
        readKeys(take, rows[index]);
        std::optional<Gesture> gesture = gestureAt(take, event.position(), index == 0);
        if (!gesture && !nameRect(index).contains(event.position().toPoint()))
            continue;
        state.activeRow = row_;
        if (gesture && event.button() == Qt::LeftButton)
            held_ = {low_, high_};
        viewport()->update();
        return gesture;
    }
    if (!rows.empty())
        readKeys(take, rows.front());
    return std::nullopt;
}

} // namespace tendril
