#include "compile/pose.h"

#include "runtime/animation/pose_blend.h"
#include "runtime/solver/instance.h"
#include "runtime/solver/state.h"

#include <utility>

namespace tendril {
namespace {

runtime::PointsOf<const float> pointsView(const Pose& pose, const Limb& limb) {
    return {limb.pointCount() > 0 ? pose.points[limb.firstPoint].data() : nullptr, limb.pointCount()};
}

runtime::Points pointsView(Pose& pose, const Limb& limb) {
    return {limb.pointCount() > 0 ? pose.points[limb.firstPoint].data() : nullptr, limb.pointCount()};
}

Anchor mixAnchors(const Anchor& from, const Anchor& to, float share) {
    return fromRuntime(runtime::mixAnchors(toRuntime(from), toRuntime(to), share));
}

} // namespace

Anchor anchorAlong(const Body& body, const Pose& pose, int chain, double along) {
    return fromRuntime(
        runtime::anchorAlong(pointsView(pose, body.limbs[chain]), toRuntime(pose.anchors[chain]), along));
}

double nearestAlong(const Body& body, const Pose& pose, int chain, const Vec2f& point, int parts) {
    double nearest = 0;
    float least = std::numeric_limits<float>::infinity();
    for (int part = 0; part <= parts; ++part) {
        const double along = static_cast<double>(part) / parts;
        if (const float distance = (anchorAlong(body, pose, chain, along).position - point).norm(); distance < least) {
            least = distance;
            nearest = along;
        }
    }
    return nearest;
}

Anchor parentAnchor(const Body& body, const Pose& pose, const Limb& limb) {
    if (limb.copy.parent < 0)
        return pose.head;
    const Part& parent = body.limbs[limb.copy.parent].part;
    if (!parent.hasPoints())
        return pose.anchors[limb.copy.parent];
    Anchor anchor = anchorAlong(body, pose, limb.copy.parent, limb.part.along);
    if (limb.part.side != Side::Centre) {
        const bool onLeft = (limb.part.side == Side::Left) != limb.part.flipped;
        const auto halfWidth = static_cast<float>(parent.as<Ribbon>().halfWidthAt(limb.part.along));
        anchor.position = anchor.place({0, onLeft ? halfWidth : -halfWidth});
    }
    return anchor;
}

Anchor rootAnchor(const Body& body, const Pose& pose, const Limb& limb) {
    return fromRuntime(
        toRuntime(parentAnchor(body, pose, limb))
            .rootAt(runtime::Vec2{limb.part.offsetX, limb.part.offsetY}.as<float>(), limb.part.flipped ? -1 : 1));
}

runtime::Transform transformOf(const Body& body, const Pose& pose, int limb) {
    if (limb < 0)
        return runtime::transformOf(toRuntime(pose.origin), toRuntime(pose.head));
    return runtime::transformOf(toRuntime(pose.origin), toRuntime(pose.anchors[limb]),
                                pointsView(pose, body.limbs[limb]));
}

Pose interpolate(const Pose& before, const Pose& after, double share) {
    Pose pose = before;
    if (before.cuts != after.cuts)
        return pose;
    const auto floatShare = static_cast<float>(share);
    pose.origin = mix(before.origin, after.origin, share);
    pose.carried = mix(before.carried, after.carried, floatShare);
    pose.squash = mix(before.squash, after.squash, floatShare);
    pose.head = mixAnchors(before.head, after.head, floatShare);
    for (int limb = 0; limb < countOf(pose.anchors); ++limb)
        pose.anchors[limb] = mixAnchors(before.anchors[limb], after.anchors[limb], floatShare);
    for (int point = 0; point < countOf(pose.points); ++point)
        pose.points[point] = mix(before.points[point], after.points[point], floatShare);
    for (int foot = 0; foot < countOf(pose.feet); ++foot)
        pose.feet[foot] = mix(before.feet[foot], after.feet[foot], share);
    return pose;
}

void bendLeg(const Limb& leg, Pose& pose) {
    const Anchor& hip = pose.anchors[leg.index];
    const auto& own = leg.part.as<Leg>();
    const auto bones = runtime::TwoBones::ofLeg(static_cast<float>(own.length), own.knee, own.kneeSide, hip.side);
    const runtime::Points points{pose.points[leg.firstPoint].data(), 3};
    points.set(2, bones.reachable(points[0], points[2], toRuntime(hip.forward)));
    bones.bend(points);
}

Pose blend(const Body& body, const Pose& from, const Pose& to, double share, std::span<const double> footShares) {
    Pose pose = share < 0.5 ? from : to;
    if (share <= 0 || share >= 1)
        return pose;
    pose.origin = mix(from.origin, to.origin, share);
    if (from.head.side != to.head.side)
        return pose; // there is nothing between facing left and facing right
    const auto floatShare = static_cast<float>(share);
    const runtime::PoseBlend blend(toRuntime(from.head), toRuntime(to.head), floatShare);
    pose.carried = mix(from.carried, to.carried, floatShare);
    pose.head = fromRuntime(blend.head());
    for (const Limb& limb : body.limbs) {
        const auto rootIn = [&](const Pose& each) { return toRuntime(rootAnchor(body, each, limb).position); };
        const auto limbIn = [&](const Pose& each) {
            return runtime::PoseBlend::Source{toRuntime(each.anchors[limb.index]), rootIn(each),
                                              pointsView(each, limb)};
        };
        const runtime::Points points = limb.part.isLeg() ? runtime::Points() : pointsView(pose, limb);
        pose.anchors[limb.index] = fromRuntime(blend.limb(limbIn(from), limbIn(to), rootIn(pose), points));
        if (const int foot = limb.firstPoint + 2; limb.part.isLeg()) {
            pose.points[limb.firstPoint] = pose.anchors[limb.index].position;
            pose.points[foot] =
                mix(from.points[foot], to.points[foot],
                    footShares.empty() ? floatShare : static_cast<float>(footShares[limb.legPlace.foot]));
            bendLeg(limb, pose);
        }
    }
    return pose;
}

void showSquash(const Body& body, Pose& pose) {
    const float squash = std::exchange(pose.squash, 1);
    if (squash == 1)
        return;
    const float middle = pose.head.position.x();
    const auto narrowed = [](const Vec2f& vector, float share) { return Vec2f(vector.x() * share, vector.y()); };
    const float placeShare = std::max(squash, runtime::leastSquash);
    const float shapeShare = std::max(squash, 0.25F); // shapes have some depth, and keep a little width
    const auto squashAnchor = [&](Anchor& anchor) {
        const Vec2f forward = narrowed(anchor.forward, shapeShare);
        anchor.position.x() = mix(middle, anchor.position.x(), placeShare);
        anchor.scale = anchor.scale.cwiseProduct(Vec2f(forward.norm(), shapeShare / forward.norm()));
        anchor.forward = forward.normalized();
    };
    squashAnchor(pose.head);
    for (const Limb& limb : body.limbs) {
        Anchor& anchor = pose.anchors[limb.index];
        squashAnchor(anchor);
        if (const auto points = pose.pointsOf(limb); !points.empty()) {
            const Vec2f way = unitOr(points.back() - points.front(), anchor.forward);
            anchor.scale = {1, narrowed(leftOf(way), shapeShare).norm()};
        }
    }
    for (Vec2f& point : pose.points)
        point.x() = mix(middle, point.x(), placeShare);
}

double poseGap(const Pose& a, const Pose& b) {
    const Vec2f apart = a.carried - b.carried;
    const auto anchorGap = [&apart](const Anchor& one, const Anchor& other) {
        return (one.place({0.5F, 0.5F}) - other.place({0.5F, 0.5F}) - apart).norm();
    };
    float gap = anchorGap(a.head, b.head);
    for (int limb = 0; limb < countOf(a.anchors); ++limb)
        gap = std::max(gap, anchorGap(a.anchors[limb], b.anchors[limb]));
    for (int point = 0; point < countOf(a.points); ++point)
        gap = std::max(gap, (a.points[point] - b.points[point] - apart).norm());
    return gap;
}

} // namespace tendril
