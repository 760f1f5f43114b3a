#pragma once

#include <vector>

namespace tendril {

struct CurvePoint {
    double at = 0; ///< 0 at the root, 1 at the tip
    double value = 0;

    bool operator==(const CurvePoint&) const = default;
};

/// A smooth line through its points that never overshoots them, held flat beyond the ends.
struct Curve {
    std::vector<CurvePoint> points; ///< at least one, in strictly rising order

    static Curve flat(double value) { return {{{0, value}, {1, value}}}; }

    double at(double position) const;
    bool operator==(const Curve&) const = default;
};

} // namespace tendril
