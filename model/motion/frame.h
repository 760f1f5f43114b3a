#pragma once

#include "motion/pose.h"

#include <memory>

namespace tendril {

struct PosedCreature {
    std::shared_ptr<const Body> body; ///< with its keyed values at this time
    Pose pose;
};

/// The scene at one moment: all that drawing and exporting need.
struct Frame {
    std::vector<PosedCreature> creatures; ///< the visible ones, back to front
    std::vector<Prop> props;
    Vec2 travel = Vec2::Zero(); ///< what playing in place has subtracted from every position

    const PosedCreature* creature(Id id) const {
        const auto found =
            std::ranges::find_if(creatures, [id](const PosedCreature& posed) { return posed.body->head.id == id; });
        return found == creatures.end() ? nullptr : &*found;
    }
    /// Changes wherever a creature flips or teleports.
    int cuts() const {
        int sum = 0;
        for (const PosedCreature& posed : creatures)
            sum += posed.pose.cuts;
        return sum;
    }
};

/// The bodies of the rig's visible creatures.
inline std::vector<std::shared_ptr<const Body>> visibleBodies(const Rig& rig) {
    std::vector<std::shared_ptr<const Body>> bodies;
    for (const Creature& creature : rig.creatures)
        if (!creature.hidden)
            bodies.push_back(std::make_shared<const Body>(compileBody(creature, rig, 1.0 / rig.stepRate)));
    return bodies;
}

} // namespace tendril
