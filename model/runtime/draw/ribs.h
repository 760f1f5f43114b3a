#pragma once

#include "runtime/maths/vector.h"

#include <array>
#include <span>

/// The geometry of a ribbon, for its mesh, its joints and its vector paths alike.
namespace tendril::runtime {

/// A cross-section of a ribbon.
struct Rib {
    enum Side { Left, Right };

    Vec2f centre;
    Vec2f tangent{1, 0}; ///< a unit vector toward the tip
    float radius = 0;
    std::array<Vec2f, 2> ends{}; ///< by side

    /// A unit vector.
    Vec2f toward(int side) const { return side == Left ? tangent.left() : -tangent.left(); }
    /// Where it ends unless a bend cuts it short.
    Vec2f fullEnd(int side) const { return centre + toward(side) * radius; }
};

/// A leg's ribbon runs through this many points along its two bones, which keeps them straight and rounds only its
/// knee.
constexpr int legRibbonPoints = 7;

/// Sets the centres and tangents, on a smooth curve through the points. There is one rib for the tip, and the same
/// number for each segment. `axis` is the tangent where the root has no length.
void placeRibs(std::span<const Vec2f> points, bool isLeg, const Vec2f& axis, std::span<Rib> ribs);

/// Sets the ends from the rest. Inside a bend that is tighter than the ribbon is wide they meet in a crease, instead of
/// folding over each other.
void findRibEnds(std::span<Rib> ribs);

/// The angle from one's tangent to the other's, in turns.
float turnsBetween(const Rib& from, const Rib& to);

} // namespace tendril::runtime
