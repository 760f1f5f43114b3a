#pragma once

#include "base/geometry.h"

namespace tendril {

/// Where a joint is. Its scale is never inherited, so only leaves have one.
struct Placement {
    Vec2 position = Vec2::Zero();
    double angle = 0; ///< degrees
    Vec2 scale = Vec2::Ones();

    Vec2 place(const Vec2& local) const { return position + turned(local, direction(angle)); }
    Vec2 localOf(const Vec2& point) const { return turned<Vec2>(point - position, direction(-angle)); }
    Placement within(const Placement& parent) const {
        return {parent.localOf(position), shortestTurn(parent.angle, angle), scale};
    }
    Placement on(const Placement& parent) const { return {parent.place(position), parent.angle + angle, scale}; }
};

} // namespace tendril
