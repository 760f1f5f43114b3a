#pragma once

#include "motion/chain.h"
#include "motion/steering.h"
#include "take/keys.h"

namespace tendril {

/// Creatures and props that act on each other, compiled for stepping.
struct Group {
    Rig rig;
    double stepSeconds;
    std::vector<Body> bodies; ///< one for each of the rig's creatures

    Group(Rig groupRig, double secondsPerStep);
    void applyKeys(const KeyTracks& keys, const KeyTime& when);
};

struct CreatureState {
    Pose pose;
    std::vector<PointMemory> memory; ///< for each of the pose's points
    Rhythm headRhythm;
    std::vector<Rhythm> rhythms; ///< for each limb
    Vec2 drift = Vec2::Zero();   ///< velocity as a share of top speed, eased
    double running = 0;          ///< from 0 to 1, eased
};

/// All that a group carries from one step to the next.
struct State {
    std::vector<CreatureState> creatures;
    std::vector<Vec2> props; ///< where each was

    std::size_t byteSize() const;
};

/// The group at rest with its heads at `heads`, `leadSeconds` before its oscillators reach phase 0.
State restState(const Group& group, std::span<const HeadSample> heads, double leadSeconds);

/// One tick of the simulation. It depends on its arguments alone.
void step(const Group& group, State& state, std::span<const HeadSample> heads);

} // namespace tendril
