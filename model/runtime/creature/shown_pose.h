#pragma once

#include "runtime/creature/memory.h"
#include "runtime/draw/update.h"

namespace tendril::runtime::game {

/// Where everything of a live creature is at some moment between its last two steps.
class ShownPose {
public:
    ShownPose(const Rig& rig, Arena& arena);

    /// `share` is 0 at the previous step and 1 at the latest. With `head`, the first creature and what it carries are
    /// moved there. With `blends`, the playing takes' transitions are applied.
    void find(const LoadedRig& rig, const Memory& memory, const Parameters& parameters, double share,
              const std::optional<Vec2>& head, bool blends);

    PoseView viewOf(int creature) const { return {pose_.heads[creature], pose_.anchors, pose_.points}; }
    const SteeredPlace& originOf(int creature) const { return origins_[creature]; }
    Transform transformOf(const Rig& rig, const Node& node) const;

private:
    Pose pose_;
    std::span<SteeredPlace> origins_;
    std::span<Transform> props_;
};

} // namespace tendril::runtime::game
