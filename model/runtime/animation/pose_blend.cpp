#include "runtime/animation/pose_blend.h"

#include "runtime/maths/trigonometry.h"

namespace tendril::runtime {
namespace {

bool haveDirections(const Vec2f& from, const Vec2f& to) {
    return from.length() >= 1e-4F && to.length() >= 1e-4F;
}

/// The turn from one direction to another that is nearest to `near`, so that neighbours go the same way round.
double turnNear(const Vec2f& from, const Vec2f& to, double near) {
    return haveDirections(from, to) ? near + shortestTurn(near, degreesOf(to) - degreesOf(from)) : near;
}

Vec2f swing(const Vec2f& from, const Vec2f& to, double turn, float share) {
    if (!haveDirections(from, to))
        return mix(from, to, share);
    return direction(degreesOf(from) + turn * share).as<float>() * mix(from.length(), to.length(), share);
}

} // namespace

Anchor mixAnchors(const Anchor& from, const Anchor& to, float share) {
    return {mix(from.position, to.position, share), mix(from.forward, to.forward, share).unitOr(to.forward),
            mix(from.scale, to.scale, share), to.side, mix(from.gaze, to.gaze, share)};
}

PoseBlend::PoseBlend(const Anchor& fromHead, const Anchor& toHead, float share)
    : share_(share), headTurn_(turnNear(fromHead.forward, toHead.forward, 0)),
      head_(mixAnchors(fromHead, toHead, share)) {
    head_.forward = swing(fromHead.forward, toHead.forward, headTurn_, share);
}

Anchor PoseBlend::limb(const Source& from, const Source& to, const Vec2f& root, Points points) const {
    double turn = turnNear(from.anchor.forward, to.anchor.forward, headTurn_);
    Anchor anchor = mixAnchors(from.anchor, to.anchor, share_);
    anchor.position = root + mix(from.anchor.position - from.root, to.anchor.position - to.root, share_);
    anchor.forward = swing(from.anchor.forward, to.anchor.forward, turn, share_);
    if (points.count > 0)
        points.set(0, anchor.position);
    for (int point = 1; point < points.count; ++point) {
        const Vec2f fromSegment = from.points[point] - from.points[point - 1];
        const Vec2f toSegment = to.points[point] - to.points[point - 1];
        turn = turnNear(fromSegment, toSegment, turn);
        points.set(point, points[point - 1] + swing(fromSegment, toSegment, turn, share_));
    }
    return anchor;
}

} // namespace tendril::runtime
