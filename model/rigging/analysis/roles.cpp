#include "rigging/analysis/roles.h"

#include "base/id.h"
#include "rigging/analysis/centre_line.h"
#include "rigging/analysis/morphology.h"

#include <map>

namespace tendril::analysis {
namespace {

/// Legs reach out to the side, or down where the walker is seen from the side. Claws, feelers and tails do not.
bool standsOn(const Anatomy& anatomy, const CutOut& limb) {
    const Vec2 reach = limb.spine.back() - limb.spine.front();
    const bool hasLimbs = contains(anatomy.cutOuts, static_cast<int>(&limb - anatomy.cutOuts.data()), &CutOut::parent);
    if (limb.parent != std::max(anatomy.trunk, 0) || hasLimbs || reach.norm() < 0.65 * limb.spineLength())
        return false;
    if (anatomy.sideView)
        return reach.normalized().y() > 0.6;
    if (anatomy.trunk >= 0)
        return true;
    const Vec2 side = leftOf(direction(-anatomy.front));
    const double outward = (limb.spine.front() - anatomy.cutOuts.front().spine.front()).dot(side) > 0 ? 1 : -1;
    if (!anatomy.hasRoles || anatomy.view != Viewpoint::Top)
        return outward * reach.normalized().dot(side) > 0.35;
    // Hind legs may point straight back, but unlike a tail they end well off the body's axis. Fangs are short.
    const double aside = outward * (limb.spine.back() - anatomy.cutOuts.front().spine.front()).dot(side);
    const bool trails = reach.dot(direction(-anatomy.front)) < 0 && aside > 0.4 * reach.norm();
    std::vector<double> lengths;
    std::ranges::transform(anatomy.cutOuts, std::back_inserter(lengths), &CutOut::spineLength);
    return (trails || outward * reach.normalized().dot(side) > 0.35) && limb.spineLength() > 0.6 * quantileOf(lengths);
}

/// The two largest limbs that do not hang down are a flyer's wings.
bool isWing(const Anatomy& anatomy, const CutOut& limb) {
    const auto bulkOf = [&anatomy](const CutOut& each) {
        const bool hangs =
            anatomy.view != Viewpoint::Top && (each.spine.back() - each.spine.front()).normalized().y() > 0.5;
        return hangs || each.role.value_or(Role::Wing) != Role::Wing
                   ? 0
                   : each.spineLength() * std::ranges::max(each.radii);
    };
    return bulkOf(limb) > 0 &&
           std::ranges::count_if(anatomy.cutOuts, [&](const CutOut& each) { return bulkOf(each) > bulkOf(limb); }) < 2;
}

Role roleFor(const Anatomy& anatomy, const CutOut& limb) {
    if (anatomy.hasLegs() && limb.spine.size() > 4 && standsOn(anatomy, limb))
        return Role::Leg;
    if (anatomy.plan == BodyPlan::Flyer && isWing(anatomy, limb))
        return Role::Wing;
    if (anatomy.plan == BodyPlan::Swimmer || anatomy.plan == BodyPlan::Plant)
        return Role::Arm;
    if (anatomy.plan == BodyPlan::Serpent || anatomy.plan == BodyPlan::Fish)
        return Role::Fin;
    constexpr double behind = -0.7; // the cosine of 135°, measured from the creature's front
    const Vec2 reach = limb.spine.back() - anatomy.cutOuts.front().spine.front();
    const Vec2 root = limb.spine.front() - anatomy.cutOuts.front().spine.front();
    if (anatomy.plan != BodyPlan::Blob && anatomy.view != Viewpoint::Front &&
        root.normalized().dot(direction(-anatomy.front)) < behind)
        return Role::Tail;
    return limb.spineLength() > 0.4 * reach.norm() ? Role::Arm : Role::Trim;
}

std::string nameFor(const Anatomy& anatomy, int index) {
    const bool isPlant = anatomy.plan == BodyPlan::Plant;
    const CutOut& limb = anatomy.cutOuts[index];
    if (index == 0)
        return anatomy.trunk < 0 && anatomy.plan != BodyPlan::Swimmer ? "Body" : "Head";
    if (index == anatomy.trunk)
        return isPlant ? "Stem" : "Body";
    if (limb.isShadow)
        return "Shadow";
    if (limb.role == Role::Arm && (isPlant || anatomy.plan == BodyPlan::Swimmer))
        return isPlant ? "Branch" : "Tentacle";
    return std::array{"Spine", "Neck", "Jaw", "Tail", "Arm", "Leg", "Wing", "Fin", "Trim"}[static_cast<int>(
        limb.role.value_or(Role::Trim))];
}

double soleOf(const CutOut& cutOut) {
    for (int row = cutOut.pixels.height() - 1; row >= 0; --row)
        for (int column = 0; column < cutOut.pixels.width(); ++column)
            if (qAlpha(cutOut.pixels.pixel(column, row)) > 100)
                return cutOut.corner.y() + row + 1;
    return 0;
}

/// A foot rests its own radius above the ground, so each foot is given the radius that keeps it where it was painted.
void standOnGround(Anatomy& anatomy) {
    const bool hasLegs = contains(anatomy.cutOuts, runtime::PartKind::Leg, &CutOut::kind);
    anatomy.ground = 0;
    for (const CutOut& cutOut : anatomy.cutOuts)
        if (cutOut.kind == runtime::PartKind::Leg || (!hasLegs && !cutOut.isShadow))
            anatomy.ground = std::max(anatomy.ground, soleOf(cutOut));
    for (CutOut& cutOut : anatomy.cutOuts)
        if (cutOut.kind == runtime::PartKind::Leg && anatomy.stands())
            cutOut.radii.back() = std::max(anatomy.ground - cutOut.spine.back().y(), 0.1);
}

/// Seen from above, a foot sweeps along the way of travel. A leg that is painted straight in that direction would have
/// no room to, so it rests with its knee bent off the paint.
double straightestFromAbove(const CutOut& leg, double front) {
    constexpr double halfSweep = 0.25; // as a share of the distance from hip to foot
    const Vec2 rest = (leg.spine.back() - leg.spine.front()).normalized();
    const Vec2 ahead = direction(-front);
    return std::min(1 / std::hypot(cross(ahead, rest), std::abs(ahead.dot(rest)) + halfSweep), leg.straightest);
}

/// A leg that is painted straight could bend either way. With the knee forward, a stretched leg lifts its toes instead
/// of digging them into the ground.
void bendKneeForward(CutOut& leg, double front) {
    constexpr double slightest = 0.04; // a bend, as a share of the leg's length, that is too small to be meant
    const Vec2 chord = leg.spine.back() - leg.spine.front();
    const Vec2 across = leftOf<Vec2>(chord.normalized());
    const double bend = (leg.spine[1] - leg.spine.front()).dot(across);
    if (std::abs(bend) < slightest * chord.norm())
        leg.spine[1] += across * (std::copysign(0.01 * chord.norm(), across.dot(direction(-front))) - bend);
}

} // namespace

void makeLeg(CutOut& limb) {
    const CentreLine line{limb.spine, limb.radii};
    const Vec2 across = leftOf(line.chord().normalized());
    const auto bendAt = [&](int index) { return (line.points[index] - line.points.front()).dot(across); };
    int knee = line.last() / 2;
    for (int index = line.last() * 2 / 5; index <= line.last() * 3 / 5; ++index)
        knee = std::abs(bendAt(index)) > std::abs(bendAt(knee)) ? index : knee;
    limb.kind = runtime::PartKind::Leg;
    limb.spine = {line.points.front(), line.points[knee], line.points.back()};
    limb.radii = {line.radii.front(), line.radii[knee], line.meanRadius(0.8, 1)};
    const auto toKnee = static_cast<float>(line.length() * knee / line.last());
    const auto thigh = static_cast<float>((limb.spine[1] - limb.spine[0]).norm());
    const auto shinScale = static_cast<float>((limb.spine[2] - limb.spine[1]).norm() / (line.length() - toKnee));
    limb.stiffSpans.clear();
    for (float& place : limb.places)
        place = place < toKnee ? place * thigh / toKnee : thigh + (place - toKnee) * shinScale;
}

void assignRoles(Anatomy& anatomy) {
    std::map<std::string, int> counts;
    for (int index = 0; index < countOf(anatomy.cutOuts); ++index) {
        CutOut& cutOut = anatomy.cutOuts[index];
        const bool isLimb = index > 0 && index != anatomy.trunk && cutOut.kind != runtime::PartKind::Attachment;
        if (isLimb && !cutOut.role)
            cutOut.role = roleFor(anatomy, cutOut);
        if (index == anatomy.trunk)
            cutOut.role = Role::Spine;
        if (isLimb && cutOut.role == Role::Leg && cutOut.spine.size() > 4 && anatomy.hasLegs())
            makeLeg(cutOut);
        if (cutOut.kind == runtime::PartKind::Leg && anatomy.hasRoles && anatomy.view == Viewpoint::Top)
            cutOut.straightest = straightestFromAbove(cutOut, anatomy.front);
        if (cutOut.kind == runtime::PartKind::Leg && anatomy.plan == BodyPlan::Biped && anatomy.view == Viewpoint::Side)
            bendKneeForward(cutOut, anatomy.front);
        cutOut.name = nameFor(anatomy, index);
        if (isLimb)
            cutOut.name += ' ' + std::to_string(++counts[cutOut.name]);
    }
    standOnGround(anatomy);
}

} // namespace tendril::analysis
