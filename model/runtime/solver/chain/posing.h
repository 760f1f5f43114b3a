#pragma once

#include "runtime/solver/step.h"

/// A pose stands in for a chain's rest shape and curl, so the chain chases it by its own motion. Its weight then draws
/// the chain the rest of the way.
namespace tendril::runtime {

/// What the pose adds to the aim of the segment that leads to a point, in turns.
float poseTurnAt(const Step& step, const Batch& batch, int limb, int point);

/// Its weight, less as its creature goes limp.
inline float poseWeightOf(const Step& step, int limb) {
    const double limp = step.state.creatures[step.rig->partOf(limb).creature].effort.limp;
    return step.parameters.tuningOf(limb).poseWeight * static_cast<float>(1 - limp);
}

/// After the chain has been stepped. `last` has where its points were before that.
void holdPose(const Step& step, const Batch& batch, int limb, std::span<const Vec2f> last);

/// A pose can hold a chain in a circle or a capsule. Thrown out of that in one step, it would kink and fling its tail;
/// so it passes through until it has come clear, even where it has been let go by then. This is asked before its step.
bool isPosedThrough(const Step& step, int limb, const Solid& solid);

/// A root has no velocity of its own. Its room holds a unit vector while its chain passes through something in that
/// way.
inline Points posedMarkOf(const Step& step, int limb) {
    return step.state.velocitiesAt(step.rig->limbs[limb].free, 1);
}

void markIfInProp(const Step& step, int limb);

/// After a chain's step and its controls.
inline void watchPosedChain(const Step& step, int limb) {
    if (posedMarkOf(step, limb)[0] != Vec2f{} || (step.parameters.hasPoses() && poseWeightOf(step, limb) > 0))
        markIfInProp(step, limb);
}

} // namespace tendril::runtime
