#pragma once

#include "playback/keyed_number.h"
#include "playback/solver.h"

namespace tendril {

/// The keys that pose one copy of a chain, as the solver takes them.
class KeyedPose {
public:
    /// One for each copy that has any.
    static std::vector<KeyedPose> allOf(const CompiledRig& rig, const KeyTracks& keys);

    int limb() const { return limb_; }
    /// Each of these three has one key where the take has none.
    const KeyTrack& poses() const { return poses_; }
    const KeyedNumber& weight() const { return weight_; }
    const KeyedNumber& delay() const { return delay_; }
    /// Those of every point, for one of the poses after another.
    const std::vector<runtime::PoseLink>& links() const { return links_; }
    void apply(Solver& solver, const KeyTime& when) const;

private:
    KeyedPose(const Limb& limb, int index, int copy, const KeyTracks& keys);

    int limb_; ///< in the compiled rig
    KeyTrack poses_;
    KeyedNumber weight_;
    KeyedNumber delay_;
    std::vector<runtime::PoseLink> links_;
};

} // namespace tendril
