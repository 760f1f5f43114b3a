#pragma once

#include "runtime/world/box.h"
#include "runtime/world/space.h"
#include "tendril.h"

#include <span>

namespace tendril::runtime::game {

/// One edge, capsule or floor in the game's coordinates. Where it has an outside, that is toward +y as seen with `to`
/// toward +x.
struct Surface {
    Vec2 from;
    Vec2 to;
    Vec2 velocity;
    double radius = 0;
    float friction = 0;
    bool isFloor = false;
    Solid::Edge edge = Solid::Edge::None;

    Box box() const;
    Collider<double> seenFrom(const Vec2& origin) const;
    /// As the solver of a creature with this space and step has it.
    Solid solidIn(const Space& space, double stepSeconds) const;
};

/// A collider as a game describes it. Its numbers have been checked.
class Outline {
public:
    /// `points` has an x and a y for each. `oneWay` points to the only side from which it is solid, or is 0.
    Outline(const tendril_collider& collider, std::span<const double> points, const Vec2& oneWay = {});

    static int edgeCountOf(const tendril_collider& collider);
    int edgeCount() const { return edgeCountOf(collider_); }
    Surface surfaceAt(int index) const;
    /// The back and the sides of a one-way collider are not.
    bool isSolid(const Surface& surface) const;

private:
    Vec2 pointAt(int index) const;

    tendril_collider collider_;
    std::span<const double> points_;
    Vec2 oneWay_;
    double area_ = 0; ///< twice over; above 0 where its points run from +x toward +y
};

} // namespace tendril::runtime::game
