#pragma once

#include "runtime/solver/chain/segments.h"

#include <utility>

namespace tendril::runtime {

template <typename Real>
struct Limits {
    Real bend;    ///< turns; a half for no limit
    Real longest; ///< of a segment; infinite for no limit
    Real spacing;
    bool isRigid; ///< the segments may not be shortened either

    bool limitAny() const { return any(bend < 0.5F || longest < infinite); }
};

/// Holds a chain's points, taken in order from the root, to its limits. Bend yields to length, and length to collision.
template <typename Real>
class Limiter {
public:
    Limiter(const Limits<Real>& limits, const Vector<Real>& axis, Real side, const Colliders<Real>& colliders)
        : heading_(axis), side_(side), longest_(limits.longest), spacing_(limits.spacing), bends_(limits.bend < 0.5F),
          stretches_(limits.longest < infinite), colliders_(colliders), anyBends_(any(bends_)),
          hasWork_(limits.limitAny() || colliders.count() > 0), isRigid_(limits.isRigid) {
        if (anyBends_)
            bendLimit_ = unitAt(limits.bend);
    }

    bool hasWork() const { return hasWork_; }

    /// The direction nearest to `way` that the next segment may take. Goals go through this too, so that a rest shape
    /// that is tighter than the limit does not fight it for ever.
    Vector<Real> allowed(const Vector<Real>& way) const { return allowedAfter(heading_, way); }
    Vector<Real> allowedAfter(const Vector<Real>& heading, const Vector<Real>& way) const {
        if (!anyBends_)
            return way;
        const Mask<Real> beyond = bends_ && way.dot(heading) < bendLimit_.x;
        if (lanesIn<Real> == 1 && !any(beyond))
            return way;
        const Real sense = heading.cross(way) * side_ < 0.0F ? -side_ : side_;
        return select(beyond, heading.turned({bendLimit_.x, bendLimit_.y * sense}), way);
    }

    /// How far the bend limit has moved the last point, unless a stretch limit is set. The next point must move as far,
    /// or it would need an even larger correction: a trail would grow without bound, and a spring would never rest.
    const Vector<Real>& carried() const { return carried_; }

    /// The allowed position nearest to `wanted` for the point after `before`. `last` is that point's old position.
    Vector<Real> limit(const Vector<Real>& before, const Vector<Real>& wanted, const Vector<Real>& last, Real radius) {
        const Real length = (wanted - before).length();
        return limit({before, (wanted - before).unitOr(heading_, length), length}, wanted, last, radius);
    }

    /// An overload for when `wanted` is the end of `rod`.
    Vector<Real> limit(const Swing<Real>& rod, const Vector<Real>& wanted, const Vector<Real>& last, Real radius) {
        Swing<Real> limited{rod.pivot, allowed(rod.way), smaller(rod.length, longest_)};
        const Mask<Real> isBent = limited.way.x != rod.way.x || limited.way.y != rod.way.y;
        if (any(hasTouched_ && isBent))
            limited.length = hasTouched_ && isBent ? swungLength(limited.length, {lastPivot_, last}) : limited.length;
        // Where no limit acts, nothing is rounded again: that would keep a chain at rest trembling in its last bit.
        const Mask<Real> acts = isBent || limited.length < rod.length;
        Vector<Real> place = select(acts, limited.end(), wanted);
        // An eased point was carried before it moved, and friction holds it there.
        const Vector<Real> gripped = sweeps_ && !isRigid_ ? last + carried_ : last;
        if (anyBends_)
            carried_ += select(bends_ && !stretches_, place - wanted, {});
        Vector<Real> heading = select(limited.length > 1e-5F, limited.way, heading_);
        if (colliders_.count() > 0)
            keepOut(limited, last, gripped, radius, place, heading);
        heading_ = heading;
        return place;
    }

    /// From now on, segments are also kept from sweeping over props. `lastRoot` is where the root was.
    void sweepFrom(const Vector<Real>& lastRoot) {
        lastPivot_ = lastRoot;
        sweeps_ = true;
    }
    /// Points of these lanes stay where they were.
    void holdStill(Mask<Real> lanes) { isAsleep_ = lanes; }
    Mask<Real> hasTouched() const { return hasTouched_; }

private:
    void keepOut(const Swing<Real>& rod, const Vector<Real>& last, const Vector<Real>& gripped, Real radius,
                 Vector<Real>& place, Vector<Real>& heading) {
        colliders_.along += spacing_;
        const SegmentSweep<Real> sweep =
            sweeps_ ? SegmentSweep<Real>{std::exchange(lastPivot_, last), last} : SegmentSweep<Real>{rod.pivot, place};
        const Real span = rod.length + radius + roughLength(place - sweep.end) + roughLength(rod.pivot - sweep.pivot);
        Mask<Real> hit{};
        Mask<Real> near = snag_.side != 0.0F;
        for (int index = 0; index < colliders_.count(); ++index) {
            const Collider<Real> collider = colliders_[index];
            const Real distance = collider.contactWith(place).distance;
            hit = hit || distance < radius - touching;
            near = near || passesNear(collider, distance, span);
        }
        if (!any(hit || near || isAsleep_))
            return;
        const Vector<Real> wanted = place;
        if (any(near))
            place = kept(rod, place, sweep, onlyWhere(near, radius));
        if (any(hit)) {
            // A point that kept() has not moved slides instead, as far as friction lets it.
            hit = hit && place.x == wanted.x && place.y == wanted.y;
            place = select(hit, collide(*this, rod, place, gripped, sweep, onlyWhere(hit, radius)), place);
        }
        if (any(hit && near)) {
            const Real length = (place - rod.pivot).length();
            place = kept({rod.pivot, (place - rod.pivot).unitOr(rod.way, length), length}, place, sweep,
                         onlyWhere<Real>(hit && near, radius));
        }
        // In a corner, a swing clear of one edge can go through the next.
        if (const Mask<Real> leaks =
                any(near) ? near && radius > intangible && crossesAnyShaft(colliders_, rod.pivot, place) : near;
            any(leaks)) {
            const Vector<Real> back = (sweep.end - rod.pivot).unitOr(heading_);
            const Swing<Real> swung{rod.pivot, (place - rod.pivot).unitOr(rod.way), swungLength(rod.length, sweep)};
            place = select(
                leaks, searchedOut(colliders_, swung, senseToward(swung.way, back), onlyWhere(leaks, radius)), place);
        }
        const Mask<Real> moved = place.x != wanted.x || place.y != wanted.y;
        hasTouched_ = hasTouched_ || (moved && radius > intangible);
        place = select(isAsleep_, last, place);
        heading = select(moved || isAsleep_, (place - rod.pivot).unitOr(heading_), heading);
    }

    /// A segment that a contact has stretched must not be swung at that length: it would stretch the next one more.
    Real swungLength(Real length, const SegmentSweep<Real>& last) const {
        return sweeps_ ? smaller(length, larger<Real>((last.end - last.pivot).length() * 0.9F, 2.0F * spacing_))
                       : length;
    }

    Vector<Real> kept(const Swing<Real>& rod, const Vector<Real>& end, const SegmentSweep<Real>& sweep, Real radius) {
        const Passage<Real> passage =
            keptToItsSide<Real>(colliders_, rod, swungLength(rod.length, sweep), {end, snag_}, sweep, radius);
        snag_ = passage.snag;
        return passage.end;
    }

    /// Takes copies and is not inlined, so that a chain that touches nothing keeps its values in registers.
    [[gnu::flatten, gnu::noinline]] static Vector<Real> collide(Limiter limiter, Swing<Real> rod, Vector<Real> place,
                                                                Vector<Real> gripped, SegmentSweep<Real> last,
                                                                Real radius) {
        const Overlap<Real> overlap = firstOverlap(limiter.colliders_, place, radius);
        const Vector<Real> held = mix(place, gripped + overlap.moved, overlap.friction * overlap.friction * 0.9F);
        const Vector<Real> offset = pushedOut(limiter.colliders_, held, radius) - rod.pivot;
        const Real length = offset.length();
        const Vector<Real> way = offset.unitOr(limiter.heading_, length);
        rod.way = limiter.allowed(way);
        // A spring keeps its length exactly. Other chains may be squashed, so they are swung only when pushed too far.
        if (!limiter.isRigid_) {
            rod.length = smaller(length, limiter.longest_);
            rod.length = (rod.way - way).length() * length > limiter.spacing_ ? limiter.swungLength(rod.length, last)
                                                                              : rod.length;
        }
        return swungOut(limiter.colliders_, rod, radius);
    }

    Vector<Real> heading_; ///< of the last segment
    Vector<Real> carried_;
    Vector<Real> bendLimit_; ///< as a unit vector
    Vector<Real> lastPivot_;
    Snag<Real> snag_;
    Real side_;
    Real longest_;
    Real spacing_;
    Mask<Real> bends_;
    Mask<Real> stretches_;
    Mask<Real> isAsleep_{};
    Mask<Real> hasTouched_{};
    Colliders<Real> colliders_;
    bool anyBends_;
    bool hasWork_;
    bool isRigid_;
    bool sweeps_ = false;
};

} // namespace tendril::runtime
