#pragma once

#include "runtime/solver/chain/scratch.h"
#include "runtime/solver/chain/sleep.h"
#include "runtime/solver/chain/swept_boxes.h"
#include "runtime/solver/step.h"

namespace tendril::runtime {

/// Gives each lane of a batch only the obstacles that its chain can meet.
///
/// Where a chain will go is not known until it has been stepped. So it is given what is close to where it was, which is
/// mostly nothing, and is stepped. If it has then swept near anything else, the step is taken again. No lane's
/// obstacles depend on another's.
class Culling {
public:
    Culling(std::span<const Step> steps, const Batch& batch, const Scratch& scratch, ChainLanes& lanes)
        : steps_(steps), rig_(*steps.front().rig), batch_(batch), scratch_(scratch), lanes_(lanes) {}

    /// Before the step. `poses` has the signature of each lane's pose. It also wakes the chains that must wake.
    void giveObstacles(std::span<const Signature, mostLanes> poses);
    /// After it. Where this gives true, it has put the state back and given more, and the step must be taken again.
    bool hasMissedAny();

private:
    /// One bit for each.
    using Lanes = unsigned;

    const Step& stepOf(int lane) const { return steps_[lane / batch_.width]; }
    int limbOf(int lane) const { return rig_.batchLimbs[batch_.limbs.first + lane % batch_.width]; }
    SleepState& sleepOf(int lane) const { return stepOf(lane).state.sleep[batch_.limbs.first + lane % batch_.width]; }
    std::span<float> state() const;
    float marginOf(int lane) const;

    /// Calls `visit` with each run of lanes that are of one creature, and that is among `among`.
    template <typename Visitor>
    void forEachCreature(Lanes among, const Visitor& visit) const;
    void findNear(const Step& step, const CreatureState& creature, Lanes lanes);
    std::span<const Collider<float>> obstaclesOf(int lane);
    void giveAndWake(int lane, const Signature& pose);
    void give(int lane, std::span<const Collider<float>> obstacles);

    std::span<const Step> steps_;
    const Rig& rig_;
    const Batch& batch_;
    const Scratch& scratch_;
    ChainLanes& lanes_;
    Lanes boxed_ = 0; ///< these are given what is near their boxes; any others that collide, all that is in range
    Lanes given_ = 0; ///< those that are near anything
    int retries_ = 0;
    SweptBoxes boxes_;
    SweptBoxes givenBoxes_; ///< as they were when obstacles were last given
};

} // namespace tendril::runtime
