#include "moves/aim.h"

#include "base/numbers.h"
#include "moves/limb_shapes.h"
#include "take/poses.h"
#include "take/shaping.h"

namespace tendril {
namespace {

/// Bends the arm as far toward the target as it can go, and makes the body lunge the rest of the way.
void bendOnto(AimCorrection& aim, const Vec2& target, const PosedCreature& posed, const Limb& limb) {
    const Anchor axis = axisOf(posed, limb);
    const std::span<const Vec2f> points = posed.pose.pointsOf(limb);
    std::vector<double> angles;
    double length = 1e-6;
    for (int point = 1; point < countOf(points); ++point) {
        const Vec2 segment = axis.unturn(points[point] - points[point - 1]).cast<double>();
        const double before = angles.empty() ? 0 : angles.back();
        angles.push_back(before + shortestTurn(before, degreesOf(segment)));
        length += segment.norm();
    }
    const Vec2 toTarget = target - posed.pose.inWorld(points.front());
    // The arm may stretch out or draw in only so far, or it would lose the shape of its blow.
    const double reach = (points.back() - points.front()).norm();
    const double wanted = std::clamp(toTarget.norm(), std::min(reach, 0.6 * length), std::max(reach, 0.95 * length));
    aim.lunge += toTarget.normalized() * (toTarget.norm() - wanted);
    const Vec2 goal =
        axis.unturn(toTarget.normalized().cast<float>()).cast<double>() * wanted / length * countOf(angles);
    const std::vector<double> pulled = pulledShape(angles, countOf(angles), goal);
    aim.bend.resize(angles.size());
    for (int segment = 0; segment < countOf(angles); ++segment)
        aim.bend[segment] += pulled[segment] - angles[segment];
}

} // namespace

Vec2 strikerIn(const PosedCreature& creature, const Actor& actor, int limb) {
    const auto& [body, pose] = creature;
    if (limb >= 0)
        return pose.inWorld(pose.pointsOf(body->limbs[limb]).back());
    return pose.inWorld((actor.noseLimb < 0 ? pose.head : pose.anchors[actor.noseLimb]).place(actor.nose));
}

Take aimBlow(Rehearsal& rehearsal, const Actor& actor, const Blow& blow, const std::optional<Vec2>& target,
             int mostRounds) {
    constexpr int bendingRounds = 5; // after these, the body lunges to carry an arm that still falls short
    const Limb* arm = blow.limb >= 0 && actor.limbs()[blow.limb].part.isChain() ? &actor.limbs()[blow.limb] : nullptr;
    AimCorrection aim;
    if (!target)
        return blow.keyed(aim);
    Vec2 place = actor.posed.pose.origin + *target;
    if (actor.ground)
        place.y() = std::max(place.y(), *actor.ground + (arm ? arm->radiusAt(arm->pointCount() - 1) : 0));
    if (arm)
        aim.line = (place - actor.rootOf(*arm)).normalized();
    std::pair<double, Take> best{std::numeric_limits<double>::infinity(), {}};
    for (int round = 0; round < mostRounds && best.first > 0.004 * actor.size; ++round) {
        const Take take = blow.keyed(aim);
        rehearsal.load(take);
        const PosedCreature posed = rehearsal.at(blow.impact);
        const Vec2 miss = place - strikerIn(posed, actor, blow.limb);
        if (round == 0 || miss.norm() < best.first)
            best = {miss.norm(), take};
        if (arm && round < bendingRounds)
            bendOnto(aim, place, posed, posed.body->limbs[blow.limb]);
        else
            aim.lunge += miss;
    }
    return best.second;
}

} // namespace tendril
