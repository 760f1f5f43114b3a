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

} // namespace tendril::runtime
