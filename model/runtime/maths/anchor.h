#pragma once

#include "runtime/maths/vector.h"

namespace tendril::runtime {

/// A place and direction that things are rooted on, relative to its creature's origin.
template <typename Real>
struct AnchorOf {
    Vector<Real> position;
    Vector<Real> forward{splat<Real>(1), Real{}};       ///< a unit vector
    Vector<Real> scale{splat<Real>(1), splat<Real>(1)}; ///< forward and sideways, from a pulse
    Real side = splat<Real>(1);                         ///< -1 where it is a mirror image
    /// Where its pupils are, as (forward, left); at length 1 they touch the rim.
    Vector<Real> gaze{splat<Real>(0.6F), Real{}};

    /// A direction given as (forward, left), without the scale.
    Vector<Real> turn(const Vector<Real>& local) const { return Vector<Real>{local.x, local.y * side}.turned(forward); }
    Vector<Real> unturn(const Vector<Real>& vector) const {
        return {forward.dot(vector), forward.cross(vector) * side};
    }
    Vector<Real> place(const Vector<Real>& local) const {
        return position + turn({local.x * scale.x, local.y * scale.y});
    }

    /// Where a limb on this is pinned, facing as this does. `flip` is -1 for a reflected one, and otherwise 1.
    AnchorOf rootAt(const Vector<Real>& offset, Real flip) const {
        return {.position = place({offset.x, offset.y * flip}), .forward = forward, .side = side * flip};
    }
    /// The same, turned by the unit vector `angle`.
    AnchorOf mountAt(const Vector<Real>& offset, Real flip, const Vector<Real>& angle) const {
        AnchorOf mount = rootAt(offset, flip);
        mount.forward = mount.turn(angle);
        return mount;
    }
};
using Anchor = AnchorOf<float>;

/// A place and direction in the world.
struct Transform {
    Vec2 position;
    Vec2 forward{1, 0};
    double side = 1;

    Vec2 turn(const Vec2& local) const { return Vec2{local.x, local.y * side}.turned(forward); }
    Vec2 place(const Vec2& local) const { return position + turn(local); }
};

} // namespace tendril::runtime
