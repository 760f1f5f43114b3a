#pragma once

#include "base/geometry.h"

#include <QPointF>
#include <QSize>

namespace tendril {

/// A view of the world in pixels. This is the one place where y up becomes y down.
struct Camera {
    Vec2 centre = Vec2::Zero();
    double pixelsPerUnit = defaultPixelsPerUnit;
    QSize size;
    bool crisp = false; ///< pixel art: nothing is smoothed

    static QPointF flipped(const Vec2& vector) { return {vector.x(), -vector.y()}; }

    QPointF toPixel(const Vec2& world) const { return middle() + flipped(world - centre) * pixelsPerUnit; }
    Vec2 toWorld(const QPointF& pixel) const {
        const QPointF offset = flipped({pixel.x() - middle().x(), pixel.y() - middle().y()});
        return centre + Vec2(offset.x(), offset.y()) / pixelsPerUnit;
    }
    QPointF middle() const { return {size.width() / 2.0, size.height() / 2.0}; }

    /// Shows all of `box`, with at least `margin` pixels round it.
    static Camera fitting(const Box& box, QSize size, double margin) {
        if (box.empty())
            return {Vec2::Zero(), defaultPixelsPerUnit, size};
        const Vec2 room = (Vec2(size.width(), size.height()) - Vec2::Constant(2 * margin)).cwiseMax(0.5);
        return {box.centre(), room.cwiseQuotient(box.size().cwiseMax(1e-3)).minCoeff(), size};
    }
};

} // namespace tendril
