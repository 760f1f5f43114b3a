#pragma once

#include "runtime/world/collider.h"

#include <optional>

/// Rays, and discs that move in a straight line, against one solid.
namespace tendril::runtime {

struct Hit {
    double share = 0; ///< of the way, from 0 to 1
    Vec2 outward;
};

/// Where a disc that goes along `way` from the collider's origin first meets it. One that overlaps it already meets it
/// at once, unless it is on its way out. An edge with an inside, or that is one-way, is met only from its left.
std::optional<Hit> castAt(const Collider<double>& collider, Solid::Edge edge, const Vec2& way, double radius);

/// The same, from a place in the solid's world.
std::optional<Hit> castAt(const Solid& solid, const Vec2& from, const Vec2& way, double radius);

/// 1 where `way`, from the origin of a closed ground's edge, leaves the ground through it; -1 where it enters; or 0.
/// `most` is the share of `way` that counts.
template <typename Real>
int exitsThrough(const Collider<Real>& edge, const Vector<Real>& way, Real most) {
    const Real facing = edge.axis.cross(way);
    const Real ahead = edge.axis.cross(edge.centre) * facing;
    if (std::abs(edge.centre.cross(way)) < edge.halfLength * std::abs(facing) && ahead > 0 &&
        ahead < most * facing * facing)
        return facing > 0 ? 1 : -1;
    return 0;
}

/// Straight up, but for a slight lean that makes it miss corners at round numbers.
inline constexpr Vec2f skyward{0.0137F, 1};

} // namespace tendril::runtime
