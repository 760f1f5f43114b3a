#pragma once

#include "runtime/maths/vector.h"

namespace tendril::runtime {

/// An upright rectangle. The default is empty.
template <typename Real>
struct BoxOf {
    Vector<Real> low{splat<Real>(infinite), splat<Real>(infinite)};
    Vector<Real> high{splat<Real>(-infinite), splat<Real>(-infinite)};

    static BoxOf around(const Vector<Real>& centre, Real reach) { return BoxOf{centre, centre}.grown(reach); }

    BoxOf grown(Real by) const { return {low - Vector<Real>{by, by}, high + Vector<Real>{by, by}}; }
    BoxOf with(const BoxOf& other) const {
        return {{smaller(low.x, other.low.x), smaller(low.y, other.low.y)},
                {larger(high.x, other.high.x), larger(high.y, other.high.y)}};
    }
    BoxOf with(const Vector<Real>& point) const { return with(BoxOf{point, point}); }

    Vector<Real> centre() const { return (low + high) * 0.5F; }
    Vector<Real> half() const { return (high - low) * 0.5F; }
    bool meets(const BoxOf& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    bool operator==(const BoxOf&) const = default;
};
using Box = BoxOf<double>;

} // namespace tendril::runtime
