#pragma once

#include "base/geometry.h"

#include <vector>

namespace tendril::analysis {

/// A line of evenly spaced points along the middle of a shape, with the shape's half-width at each.
struct CentreLine {
    std::vector<Vec2> points; ///< at least two, a cell apart or a little less
    std::vector<double> radii;

    /// Through any points, of which there is at least one.
    static CentreLine through(const std::vector<Vec2>& points, const std::vector<double>& radii);

    int last() const { return static_cast<int>(points.size()) - 1; }
    double length() const;
    Vec2 chord() const { return points.back() - points.front(); }
    Vec2 tangentAt(int index) const;
    int nearestTo(const Vec2& place) const;
    /// How far a place is outside the shape that its discs make; below 0 inside.
    double gapTo(const Vec2& place) const;
    /// Between two shares of its length.
    double meanRadius(double from = 0, double to = 1) const;

    /// Both ends are included, and held to those that it has.
    CentreLine part(int from, int to) const;
    CentreLine reversed() const;
    /// Without wrinkles that are smaller than it is wide. Its ends stay.
    CentreLine smoothed() const;
    CentreLine followedBy(const CentreLine& next) const;
};

} // namespace tendril::analysis
