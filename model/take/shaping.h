#pragma once

#include "base/geometry.h"

#include <vector>

/// Changing a chain's shape with a handle or a stroke. A shape is the degrees of each segment, from the root's on; and
/// places are measured from its root along its axis, in segments. So no length ever changes.
namespace tendril {

Vec2 pointOfShape(const std::vector<double>& angles, int point);

/// Bent evenly between two points, until the second is seen in the way of `toward` from the first. The rest follows.
std::vector<double> bentShape(const std::vector<double>& angles, int from, int to, const Vec2& toward);

/// Bent as little as takes a point to `goal`, or as near as it can.
std::vector<double> pulledShape(std::vector<double> angles, int point, const Vec2& goal);

/// The shape of a stroke of any length, which has at least two places. Its first angle is within half a turn of `near`.
std::vector<double> shapeOfStroke(const std::vector<Vec2>& stroke, int segments, double near);

} // namespace tendril
