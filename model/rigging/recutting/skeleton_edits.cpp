#include "rigging/recutting/skeleton_edits.h"

#include "base/numbers.h"
#include "rigging/analysis/drawn_layout.h"
#include "rigging/recutting/recutting.h"

namespace tendril {
namespace {

using analysis::CentreLine;

Vec2 sizeOf(const Anatomy& anatomy) {
    return {anatomy.owners.width(), anatomy.owners.height()};
}

/// The fewest pins that follow a line of pixels, as shares of the picture.
std::vector<Vec2> pinsAlong(std::vector<Vec2> pixels, const Anatomy& anatomy) {
    const double cell = anatomy.size() * anatomy.pixelsPerUnit / analysis::Silhouette::span;
    for (Vec2& pixel : pixels)
        pixel /= cell;
    constexpr double radius = 10; // cells: pins stray from the line by a little over half of this
    std::vector<Vec2> pins = analysis::pinsOf(CentreLine::through(pixels, std::vector(pixels.size(), radius)));
    for (Vec2& pin : pins) {
        const Vec2 share = (pin * cell).cwiseQuotient(sizeOf(anatomy));
        pin = {rounded(share.x(), 4), rounded(share.y(), 4)};
    }
    return pins;
}

Role likelyRoleOf(const Anatomy& anatomy, const Vec2& root, const Vec2& tip) {
    const QRect box = anatomy.bounds();
    const double size = std::max(box.width(), box.height());
    const Vec2 way = (tip - root).normalized();
    const Vec2 ahead = direction(-anatomy.front);
    const bool isAtRear = anatomy.view != Viewpoint::Front && way.dot(ahead) < 0 &&
                          (root - Vec2(box.center().x(), box.center().y())).dot(ahead) < -0.15 * size;
    if (anatomy.hasLegs() &&
        (anatomy.view == Viewpoint::Top ? way.dot(ahead) > -0.9 : tip.y() > box.bottom() - 0.15 * box.height()))
        return Role::Leg;
    if (anatomy.plan == BodyPlan::Swimmer || anatomy.plan == BodyPlan::Plant)
        return Role::Arm;
    if (anatomy.view == Viewpoint::Side && anatomy.cutOutAt(root) == 0 && way.dot(ahead) > 0.7 &&
        (tip - root).norm() < 0.3 * size)
        return Role::Jaw;
    if (anatomy.plan == BodyPlan::Fish || anatomy.plan == BodyPlan::Serpent)
        return Role::Fin;
    if (anatomy.plan == BodyPlan::Flyer && way.y() < (isAtRear ? -0.4 : 0.6))
        return Role::Wing;
    return isAtRear ? Role::Tail : Role::Arm;
}

/// The tracing with the current skeleton and bearing set explicitly, so that editing one line guesses nothing afresh.
Tracing withSkeletonKept(Tracing tracing, const Anatomy& anatomy) {
    tracing.skeleton = anatomy.skeleton;
    std::erase_if(tracing.repairs, [](const Repair& repair) { return repair.kind != Repair::Kind::Cut; });
    tracing.plan = anatomy.plan;
    tracing.view = anatomy.view;
    tracing.front = anatomy.front;
    tracing.hasRoles = true;
    return tracing;
}

/// The visible point of a cut-out's spine that is nearest to the spine's middle, as shares of the picture.
Vec2 shownShareOf(const Anatomy& anatomy, int cutOut) {
    const std::vector<Vec2>& spine = anatomy.cutOuts[cutOut].spine;
    const std::vector<Vec2> points = CentreLine::through(spine, std::vector(spine.size(), 0.0)).points;
    const Vec2& middle = points[points.size() / 2];
    return std::ranges::min(
               points, {},
               [&](const Vec2& point) { return std::pair(anatomy.cutOutAt(point) != cutOut, (point - middle).norm()); })
        .cwiseQuotient(sizeOf(anatomy));
}

/// The repair that makes the same change to a layered picture.
Repair repairFor(const TracedLimb& limb, const Anatomy& anatomy) {
    const std::vector<TracedLimb> skeleton = skeletonOf(anatomy);
    const auto old = std::ranges::find(skeleton, limb.key, &TracedLimb::key);
    if (old == skeleton.end())
        return {Repair::Kind::Trace, limb.pins, 0, limb.role};
    const std::vector place{shownShareOf(anatomy, limb.key)};
    if (limb.role != old->role)
        return {Repair::Kind::Label, place, 0, limb.role};
    if (limb.isBehind != old->isBehind)
        return {limb.isBehind ? Repair::Kind::Behind : Repair::Kind::InFront, place};
    if (limb.pins.front() == old->pins.back())
        return {Repair::Kind::SwapEnds, place};
    if (limb.pins.front() != old->pins.front())
        return {Repair::Kind::MoveRoot, {old->pins.front(), limb.pins.front()}};
    return {Repair::Kind::Trace, limb.pins, 0, limb.role};
}

bool isLayered(const Anatomy& anatomy) {
    return anatomy.skeleton.empty();
}

template <typename Edit>
Result<> editTracing(Project& project, Id creature, const Edit& edit) {
    const Tracing tracing = creatureOf(project.rig, creature)->tracing;
    return anatomyOf(tracing).and_then([&](const auto& anatomy) -> Result<> { return edit(tracing, *anatomy); });
}

} // namespace

std::vector<TracedLimb> skeletonOf(const Anatomy& anatomy) {
    std::vector<TracedLimb> skeleton = anatomy.skeleton;
    for (int index = 1; isLayered(anatomy) && index < countOf(anatomy.cutOuts); ++index)
        if (const CutOut& cutOut = anatomy.cutOuts[index]; cutOut.spine.size() > 1)
            skeleton.push_back({index, cutOut.role.value_or(Role::Arm), cutOut.order < anatomy.cutOuts.front().order,
                                pinsAlong(cutOut.spine, anatomy)});
    return skeleton;
}

int keyOfCutOut(const Anatomy& anatomy, int cutOut) {
    if (cutOut < 0 || anatomy.cutOuts[cutOut].isShadow)
        return 0;
    if (const int nearLeg = anatomy.cutOuts[cutOut].nearLeg; nearLeg >= 0)
        return keyOfCutOut(anatomy, nearLeg);
    const auto body = std::ranges::find(anatomy.skeleton, Role::Spine, &TracedLimb::role);
    if (!isLayered(anatomy) && (cutOut == 0 || cutOut == anatomy.trunk))
        return body == anatomy.skeleton.end() ? 0 : body->key;
    return isLayered(anatomy) ? (anatomy.cutOuts[cutOut].spine.size() > 1 ? cutOut : 0) : anatomy.keys[cutOut];
}

TracedLimb limbAlong(const Anatomy& anatomy, const std::vector<Vec2>& stroke) {
    std::vector<Vec2> pixels;
    pixels.reserve(stroke.size());
    for (const Vec2& share : stroke)
        pixels.emplace_back(share.cwiseProduct(sizeOf(anatomy)));
    const CentreLine line = CentreLine::through(pixels, std::vector(pixels.size(), 0.0));
    const auto isUnder = [&, reach = 0.05 * anatomy.size() * anatomy.pixelsPerUnit](const Vec2& pin) {
        return line.gapTo(pin.cwiseProduct(sizeOf(anatomy))) < reach;
    };
    for (const TracedLimb& old : anatomy.skeleton)
        if (old.role != Role::Spine && isUnder(old.pins.back()) &&
            isUnder((old.pins[0] + old.pins[old.pins.size() / 2]) / 2))
            return {old.key, old.role, old.isBehind && old.role != Role::Arm, pinsAlong(pixels, anatomy)};
    // Lower keys may belong to parts whose limbs were removed, but which are kept for their edits.
    int key = mostCutOuts;
    for (const TracedLimb& limb : anatomy.skeleton)
        key = std::max(key, limb.key);
    const Role role = likelyRoleOf(anatomy, pixels.front(), pixels.back());
    return {key + 1, role, role == Role::Leg || role == Role::Tail, pinsAlong(pixels, anatomy)};
}

Result<> putLimb(Project& project, Id creature, const TracedLimb& limb, const ProgressMeter& meter) {
    return editTracing(project, creature, [&](const Tracing& old, const Anatomy& anatomy) -> Result<> {
        if (isLayered(anatomy))
            return addRepair(project, creature, repairFor(limb, anatomy), meter);
        Tracing tracing = withSkeletonKept(old, anatomy);
        std::vector<TracedLimb>& skeleton = tracing.skeleton;
        std::erase_if(skeleton, [&limb](const TracedLimb& other) {
            return other.key != limb.key && other.role == Role::Spine && limb.role == Role::Spine;
        });
        const auto same = std::ranges::find(skeleton, limb.key, &TracedLimb::key);
        (same == skeleton.end() ? skeleton.emplace_back() : *same) = limb;
        if (countOf(skeleton) > mostLimbs + 1)
            return failure(say("a picture can have %1 limbs at most", mostLimbs));
        return anatomyOf(tracing, meter).and_then([&](const auto& after) -> Result<> {
            if (limb.role != Role::Spine && !contains(after->cutOuts, limb.key, &CutOut::limb))
                return failure(say("that limb would be too short, or not over the creature"));
            return retrace(project, creature, tracing, {}, meter);
        });
    });
}

Result<> removeLimb(Project& project, Id creature, int key, const ProgressMeter& meter) {
    return editTracing(project, creature, [&](const Tracing& old, const Anatomy& anatomy) -> Result<> {
        if (key == (isLayered(anatomy) ? anatomy.trunk : keyOfCutOut(anatomy, 0)))
            return failure(say("the body cannot be removed: drag its pins, or draw another"));
        if (isLayered(anatomy))
            return addRepair(project, creature, {Repair::Kind::RemoveLimb, {shownShareOf(anatomy, key)}}, meter);
        Tracing tracing = withSkeletonKept(old, anatomy);
        std::erase_if(tracing.skeleton, [key](const TracedLimb& limb) { return limb.key == key; });
        std::erase_if(tracing.areas, [key](const TracedArea& area) { return area.limb == key; });
        return retrace(project, creature, tracing, {}, meter);
    });
}

Result<> addArea(Project& project, Id creature, const TracedArea& area, const ProgressMeter& meter) {
    return editTracing(project, creature, [&](const Tracing& old, const Anatomy& anatomy) -> Result<> {
        if (isLayered(anatomy))
            return failure(say("its layers say whose each pixel is, so change those in the paint program"));
        Tracing tracing = area.erases() ? old : withSkeletonKept(old, anatomy);
        tracing.areas.push_back(area);
        return retrace(project, creature, tracing, {}, meter);
    });
}

Result<> guessAgain(Project& project, Id creature, const ProgressMeter& meter) {
    Tracing tracing = creatureOf(project.rig, creature)->tracing;
    tracing.skeleton.clear();
    tracing.areas.clear();
    tracing.repairs.clear();
    tracing.hasRoles = true;
    return retrace(project, creature, tracing, {}, meter);
}

} // namespace tendril
