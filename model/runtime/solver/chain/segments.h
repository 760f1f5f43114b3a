#pragma once

#include "runtime/solver/chain/contacts.h"

/// Keeps the line between two points out of capsules, and on the side of each that it was on. Points alone would let
/// a thin prop slip between them, and a fast one jump over them. A floor needs neither.
namespace tendril::runtime {

/// Where a segment was in the last step.
template <typename Real>
struct Sweep {
    Vector<Real> pivot;
    Vector<Real> end;
};

/// Whether a segment, on its way from where it was, could have met any capsule.
template <typename Real>
Mask<Real> passesNear(const Collider<Real>& collider, Real distanceFromEnd, Real span) {
    return collider.isSwept != 0.0F && distanceFromEnd < span + absolute(collider.moved.x) + absolute(collider.moved.y);
}

/// A disc that the chain has swept over and is caught on. Segments head for it until one gets there.
template <typename Real>
struct Snag {
    Vector<Real> centre;
    Real radius{};
    Real side{}; ///< 1 where it must be on the chain's left, -1 on its right, and 0 where there is none

    /// The direction in which a rod just touches it.
    Vector<Real> wayFrom(const Vector<Real>& pivot, const Vector<Real>& fallback) const {
        const Real distance = (centre - pivot).length();
        const Real sine = (radius + touching) / distance;
        const Vector<Real> turn{squareRoot<Real>(1.0F - sine * sine), -side * sine};
        return select(side != 0.0F && sine < 1.0F, ((centre - pivot) / distance).turned(turn), fallback);
    }
    Mask<Real> isBeyond(const Swing<Real>& rod) const {
        return side != 0.0F && rod.way.dot(centre - rod.pivot) > rod.length;
    }
};

/// Swings a rod that cuts a disc, or has swept over it, until it only touches it.
template <typename Real>
Vector<Real> wayRound(const Vector<Real>& centre, Real radius, const Swing<Real>& rod, const Sweep<Real>& last,
                      Mask<Real> applies, Snag<Real>& snag) {
    const Real aside = rod.way.cross(centre - rod.pivot);
    const Real along = rod.way.dot(centre - rod.pivot);
    const Real lastLength = (last.end - last.pivot).length();
    const Vector<Real> lastWay = (last.end - last.pivot).unitOr(rod.way, lastLength);
    const Real lastAside = lastWay.cross(centre - last.pivot);
    const Real when = lastAside / (lastAside - aside);
    const Real alongThen = mix(lastWay.dot(centre - last.pivot), along, when);
    const Mask<Real> crossed =
        lastAside * aside < 0.0F && alongThen > 0.0F && alongThen < mix(lastLength, rod.length, when);
    const Mask<Real> cuts = absolute(aside) < radius && along > 0.0F && along < rod.length;
    const Real side = (crossed ? lastAside : aside) < 0.0F ? splat<Real>(-1) : splat<Real>(1);
    const Snag<Real> disc{centre, radius, applies && (crossed || cuts) ? side : Real{}};
    const Vector<Real> way = disc.wayFrom(rod.pivot, rod.way);
    const Mask<Real> isCaught = disc.isBeyond({rod.pivot, way, rod.length});
    snag = {select(isCaught, centre, snag.centre), isCaught ? radius : snag.radius, isCaught ? side : snag.side};
    return way;
}

/// Swings a rod whose end has got through a capsule's shaft back to the side that `from` is on.
template <typename Real>
Vector<Real> wayBack(const Collider<Real>& capsule, const Swing<Real>& rod, const Vector<Real>& from, Real radius) {
    const Mask<Real> crossed = crossesShaft(capsule, from, rod.end());
    if (!any(crossed))
        return rod.way;
    const Vector<Real> outward =
        capsule.axis.left() * withSignOf(splat<Real>(1), capsule.axis.cross(from - capsule.centre));
    const Contact<Real> contact{outward.dot(rod.end() - capsule.centre) - capsule.radius, outward};
    return select(crossed, wayAlong(rod, contact, radius + touching, senseToward(rod.way, outward)), rod.way);
}

/// The rod's direction once it is clear of every capsule that its pivot is outside.
template <typename Real>
Vector<Real> wayPast(const Colliders<Real>& colliders, Swing<Real> rod, const Sweep<Real>& last, Real radius,
                     Snag<Real>& snag) {
    // A chain that wraps a prop cuts its curve a little with every segment, and that much is left alone.
    constexpr float slack = 0.005F;
    constexpr float thinnest = 0.002F;
    for (int index = 0; index < colliders.count(); ++index) {
        const Collider<Real> capsule = colliders[index];
        const Mask<Real> applies =
            capsule.isSwept != 0.0F && radius > intangible && capsule.contactWith(rod.pivot).distance > -slack;
        if (!any(applies))
            continue;
        const Sweep<Real> seen{last.pivot + capsule.moved, last.end + capsule.moved};
        const Real core = atLeast<Real>(capsule.radius - slack, thinnest);
        const Mask<Real> isLong = applies && capsule.halfLength > 0.0F;
        const Vector<Real> half = capsule.axis * capsule.halfLength;
        const Vector<Real> nearHalf = select(half.dot(rod.pivot - capsule.centre) < 0.0F, -half, half);
        rod.way = select(isLong, wayBack(capsule, rod, seen.end, radius), rod.way);
        rod.way = wayRound(capsule.centre - nearHalf, core, rod, seen, isLong, snag);
        rod.way = wayRound(capsule.centre + nearHalf, core, rod, seen, applies, snag);
        rod.way = select(isLong, wayBack(capsule, rod, rod.pivot, radius), rod.way);
    }
    return rod.way;
}

template <typename Real>
struct Passage {
    Vector<Real> end;
    Snag<Real> snag;
};

/// Moves the end of a rod where its segment has to be swung clear. A prop that it is then swung into has the same done
/// in its turn, twice at most.
template <typename Real>
[[gnu::flatten, gnu::noinline]] Passage<Real> keptToItsSide(Colliders<Real> colliders, Swing<Real> rod,
                                                            Real swungLength, Passage<Real> passage, Sweep<Real> last,
                                                            Real radius) {
    Snag<Real>& snag = passage.snag;
    const Mask<Real> applies = radius > intangible;
    Vector<Real> way = select(applies, snag.wayFrom(rod.pivot, rod.way), rod.way);
    snag.side = !applies || snag.isBeyond({rod.pivot, way, rod.length}) ? snag.side : Real{};
    for (int round = 0; round < 3; ++round) {
        way = wayPast<Real>(colliders, {rod.pivot, way, rod.length}, last, radius, snag);
        radius = onlyWhere<Real>(way.x != rod.way.x || way.y != rod.way.y, radius);
        if (!any(radius > intangible))
            break;
        rod.length = swungLength;
        passage.end =
            select(radius > intangible, swungOut<Real>(colliders, {rod.pivot, way, rod.length}, radius), passage.end);
        way = rod.way = (passage.end - rod.pivot).unitOr(way);
    }
    return passage;
}

} // namespace tendril::runtime
