#pragma once

#include "motion/step.h"

#include <functional>

namespace tendril {

/// Must give the same cue every time that it is asked for a step.
using Script = std::function<Cue(int step)>;

/// A group's state at any step, in any order: it restores the nearest checkpoint and steps on.
class Simulation {
public:
    Simulation(Group group, KeyTracks keys, Script script, State first);

    const State& at(int step);
    /// Linear between steps.
    std::vector<Pose> posesAt(double step);
    /// With its keys as they were at whichever step was taken last.
    const Group& group() const { return group_; }

    /// Takes over the checkpoints before `firstChangedStep` from a simulation that is the same until then.
    void inherit(Simulation& old, int firstChangedStep);
    int lastCheckpointStep() const { return (countOf(checkpoints_) - 1) * interval_; }

private:
    void stepOnce();

    Group group_;
    KeyTracks keys_;
    Script script_;
    std::vector<State> checkpoints_;
    int interval_ = 128; ///< steps between checkpoints; doubles whenever they outgrow their memory
    State state_;
    int step_ = 0;
    State previous_; ///< kept, because playback asks for each pair of neighbouring steps
    int previousStep_ = -1;
};

} // namespace tendril
