#pragma once

#include "runtime/solver/chain/contacts.h"

/// Keeps the line between two points out of capsules, and on the side of each that it was on. Points alone would let
/// a thin prop slip between them, and a fast one jump over them. A floor needs neither.
namespace tendril::runtime {

/// Where a segment was in the last step.
template <typename Real>
struct SegmentSweep {
    Vector<Real> pivot;
    Vector<Real> end;
};

/// A cheap upper bound on a vector's length.
template <typename Real>
Real roughLength(const Vector<Real>& vector) {
    return absolute(vector.x) + absolute(vector.y);
}

/// Whether a place is within `margin` of the rectangle round a capsule.
template <typename Real>
Mask<Real> isWithinBox(const Collider<Real>& capsule, const Vector<Real>& place, Real margin) {
    const Vector<Real> offset = place - capsule.centre;
    return larger<Real>(absolute(capsule.axis.cross(offset)), absolute(capsule.axis.dot(offset)) - capsule.halfLength) <
           capsule.radius + margin;
}

/// Whether a segment, on its way from where it was, could have met any capsule.
template <typename Real>
Mask<Real> passesNear(const Collider<Real>& collider, Real distanceFromEnd, Real span) {
    return collider.isSwept != 0.0F && distanceFromEnd < span + roughLength(collider.moved);
}

/// A disc that the chain has swept over and is caught on. Segments head for it until one gets there.
template <typename Real>
struct Snag {
    Vector<Real> centre;
    Real radius{};
    Real side{}; ///< 1 if the disc must be on the chain's left, -1 on its right, and 0 if there is no snag

    /// The direction in which a rod from `pivot` just touches the disc.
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

/// If a rod cuts a disc or has swept over it, the side to put it back on, as in Snag::side; otherwise 0. `last` is the
/// rod in the previous step.
template <typename Real>
Real sideToKeep(const Vector<Real>& centre, Real radius, const Swing<Real>& rod, const Swing<Real>& last) {
    const Real aside = rod.way.cross(centre - rod.pivot);
    const Real along = rod.way.dot(centre - rod.pivot);
    const Real lastAside = last.way.cross(centre - last.pivot);
    const Real when = lastAside / (lastAside - aside);
    const Real alongThen = mix(last.way.dot(centre - last.pivot), along, when);
    const Mask<Real> crossed =
        lastAside * aside < 0.0F && alongThen > 0.0F && alongThen < mix(last.length, rod.length, when) &&
        (centre - mix(last.pivot, rod.pivot, when)).length() < larger(last.length, rod.length) + radius;
    const Mask<Real> cuts = absolute(aside) < radius && along > 0.0F && along < rod.length;
    const Real side = (crossed ? lastAside : aside) < 0.0F ? splat<Real>(-1) : splat<Real>(1);
    return crossed || cuts ? side : Real{};
}

/// Swings a rod that cuts a disc, or has swept over it, until it only touches the disc.
template <typename Real>
Vector<Real> wayRound(const Vector<Real>& centre, Real radius, const Swing<Real>& rod, const Swing<Real>& last,
                      Mask<Real> applies, Snag<Real>& snag) {
    const Snag<Real> disc{centre, radius, applies ? sideToKeep(centre, radius, rod, last) : Real{}};
    if (!any(disc.side != 0.0F))
        return rod.way;
    const Vector<Real> way = disc.wayFrom(rod.pivot, rod.way);
    const Mask<Real> isCaught = disc.isBeyond({rod.pivot, way, rod.length});
    snag = {select(isCaught, centre, snag.centre), isCaught ? radius : snag.radius, isCaught ? disc.side : snag.side};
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
Vector<Real> wayPast(const Colliders<Real>& colliders, Swing<Real> rod, const SegmentSweep<Real>& last, Real radius,
                     Snag<Real>& snag) {
    // A chain that wraps a prop cuts its curve a little with every segment, and that much is left alone.
    constexpr float slack = 0.005F;
    constexpr float thinnest = 0.002F;
    const Real lastLength = (last.end - last.pivot).length();
    const Vector<Real> lastWay = (last.end - last.pivot).unitOr(rod.way, lastLength);
    const Real reach = larger(rod.length, lastLength) + roughLength(rod.pivot - last.pivot) + thinnest;
    for (int index = 0; index < colliders.count(); ++index) {
        const Collider<Real> capsule = colliders[index];
        const Mask<Real> isNear = capsule.isSwept != 0.0F && radius > intangible &&
                                  isWithinBox(capsule, rod.pivot, reach + roughLength(capsule.moved));
        if (!any(isNear))
            continue;
        const Swing<Real> seen{last.pivot + capsule.moved, lastWay, lastLength};
        const Vector<Real> seenEnd = last.end + capsule.moved;
        const Real core = atLeast<Real>(capsule.radius - slack, thinnest);
        const Vector<Real> half = capsule.axis * capsule.halfLength;
        const Vector<Real> nearHalf = select(half.dot(rod.pivot - capsule.centre) < 0.0F, -half, half);
        // Nearly always none of the four swings below is needed, and these tests need not wait for each other.
        Mask<Real> applies =
            isNear && (crossesShaft(capsule, seenEnd, rod.end()) || crossesShaft(capsule, rod.pivot, rod.end()) ||
                       sideToKeep(capsule.centre - nearHalf, core, rod, seen) != 0.0F ||
                       sideToKeep(capsule.centre + nearHalf, core, rod, seen) != 0.0F);
        if (!any(applies))
            continue;
        applies = applies && capsule.contactWith(rod.pivot).distance > -slack;
        const Mask<Real> isLong = applies && capsule.halfLength > 0.0F;
        rod.way = select(isLong, wayBack(capsule, rod, seenEnd, radius), rod.way);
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

/// Moves the end of a rod whose segment has to be swung clear. If that swings it into another prop, this is repeated,
/// at most twice.
template <typename Real>
[[gnu::flatten, gnu::noinline]] Passage<Real> keptToItsSide(Colliders<Real> colliders, Swing<Real> rod,
                                                            Real swungLength, Passage<Real> passage,
                                                            SegmentSweep<Real> last, Real radius) {
    Snag<Real>& snag = passage.snag;
    const Mask<Real> applies = radius > intangible;
    Vector<Real> way = rod.way;
    if (any(snag.side != 0.0F)) {
        way = select(applies, snag.wayFrom(rod.pivot, rod.way), rod.way);
        snag.side = !applies || snag.isBeyond({rod.pivot, way, rod.length}) ? snag.side : Real{};
    }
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
