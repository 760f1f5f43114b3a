#include "runtime/solver/chain/posing.h"

#include <utility>

namespace tendril::runtime {
namespace {

/// How long a chain takes to close the gap to its pose at half weight.
constexpr double halfWeightSeconds = 0.12;

/// Of its rest shape and curl, in turns.
float restTurnAt(const Step& step, const Batch& batch, int index, int point) {
    const Limb& limb = step.rig->limbs[index];
    const Part& part = step.rig->partOf(index);
    const double middle = (point - 0.5) / (part.points - 1);
    const int lane = limb.firstTuning - batch.firstTuning;
    return step.rig->links[batch.firstLink + point * fieldsPerLink * batch.width + lane] +
           static_cast<float>(step.parameters[part.chain].curl / 360 * middle * middle * middle);
}

} // namespace

float poseTurnAt(const Step& step, const Batch& batch, int limb, int point) {
    const PoseLink& link = step.parameters.poseOf(step.rig->limbs[limb], point);
    return link == PoseLink() ? 0 : link.turns - link.share * restTurnAt(step, batch, limb, point);
}

void holdPose(const Step& step, const Batch& batch, int limb, std::span<const Vec2f> last) {
    const double weight = poseWeightOf(step, limb);
    if (weight == 0)
        return;
    const double share = weight * step.seconds / (weight * step.seconds + (1 - weight) * halfWeightSeconds);
    const Anchor& root = step.state.anchors[limb];
    const PointLayout& layout = step.rig->limbs[limb].free;
    const Points points = step.state.pointsAt(layout, step.rig->partOf(limb).points);
    const Points velocities = step.state.velocitiesAt(layout, points.count);
    const double axis = degreesOf(root.forward);
    Vec2f before = points[0];
    Vec2 held = before.as<double>();
    double gap = 0; // degrees; it is carried along the chain, so that a curl unrolls and does not flip over
    for (int point = 1; point < points.count; ++point) {
        const Vec2f segment = points[point] - std::exchange(before, points[point]);
        const double turns = restTurnAt(step, batch, limb, point) + poseTurnAt(step, batch, limb, point);
        const double wanted = axis + 360 * turns * root.side;
        gap += segment.length() > 1e-5F ? shortestTurn(gap, degreesOf(segment) - wanted) : 0;
        held += direction(wanted + gap * (1 - share)) *
                mix<double>(segment.length(), step.parameters.tuningOf(limb).length, share);
        points.set(point, flushed(held.as<float>()));
        if (!step.resting) {
            const Vec2f velocity = (points[point] - last[point]) / static_cast<float>(step.seconds);
            velocities.set(point, flushed(mix(velocities[point], velocity, static_cast<float>(share))));
        }
    }
}

} // namespace tendril::runtime
