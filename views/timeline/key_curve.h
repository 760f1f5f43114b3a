#pragma once

#include "views/timeline/time_canvas.h"

namespace tendril {

/// One keyed property as a curve over time. Keys are dragged in time and value, and Bezier handles shape the spans.
/// A colour has no height, so its keys step up by one each and only its easing is edited.
class KeyCurve : public TimeCanvas {
    Q_OBJECT

public:
    explicit KeyCurve(TimelineState& shared);

    /// Where a key is drawn; and one of the handles of the span that leaves it.
    QPointF keyPixel(int index) const;
    QPointF handlePixel(int index, Vec2 Key::* handle) const;

protected:
    void paintBody(QPainter& painter, const Take& take) override;
    std::optional<Gesture> pressBody(const QMouseEvent& event, const Take& take) override;

private:
    /// The active row's keys, or else the first, with their heights as values.
    void readKeys(const Take& take);
    double heightOf(int index) const { return std::get<double>(heights_.keys[index].value); }
    double yOf(double height) const;
    double heightAt(double y) const;
    bool showsHandles(int index) const;
    Gesture keyGesture(const Take& take, int index);
    Gesture handleGesture(int index, Vec2 Key::* handle);
    void paintKeys(QPainter& painter, const Take& take) const;

    KeyTrack heights_;
    Row row_;
    double low_ = 0; ///< the heights at the bottom and the top, which hold still during a drag
    double high_ = 1;
    bool dragging_ = false;
};

} // namespace tendril
