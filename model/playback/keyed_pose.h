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
    double weightAt(const KeyTime& when) const { return weight_.at(when); }
    /// Makes `links` one for each point.
    void findLinks(std::vector<runtime::PoseLink>& links, const KeyTime& when) const;
    void apply(Solver& solver, const KeyTime& when) const;

private:
    KeyedPose(const Limb& limb, int index, int copy, const KeyTracks& keys);
    runtime::PoseLink linkAt(const KeySpan& span, int point) const;

    int limb_;       ///< in the compiled rig
    KeyTrack poses_; ///< each of these three has one key where the take has none
    KeyedNumber weight_;
    KeyedNumber delay_;
    std::vector<std::vector<runtime::PoseLink>> links_; ///< for each of the poses
};

} // namespace tendril
