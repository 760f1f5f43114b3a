#pragma once

#include "runtime/animation/channels.h"
#include "runtime/creature/memory.h"

namespace tendril::runtime::game {

/// What the solver is told in one step, from the game's steering, its targets and grabs, and the takes that play.
class Inputs {
public:
    Inputs(const RigFile& file, Arena& arena)
        : file_(&file), performers_(arena.take<SteeringInput>(file.rig.creatures.size())),
          grips_(arena.take<Grip>(file.tables.summary().controls)),
          absentProps_(arena.take<std::uint8_t>(file.rig.props.size())) {}

    /// For a creature that is to rest at `start`.
    void prepareRest(const Memory& memory, const SteeredPlace& start);
    /// `share` is how far the step is through the game's frame. Also places the props that are targets.
    void prepareStep(const Memory& memory, Channels& channels, double share);
    /// Off its stage, a loose prop is present only once the game has moved it or a grab wants it. Returns whether any
    /// prop has appeared or gone.
    bool findAbsentProps(const Memory& memory);

    std::span<const std::uint8_t> absentProps() const { return absentProps_; }
    std::span<const SteeringInput> performers() const { return performers_; }
    std::span<const Grip> grips() const { return grips_; }

private:
    SteeringInput headInput(const Memory& memory, double share) const;
    SteeredPlace placeOf(int target, const Memory& memory, double share) const;

    const RigFile* file_;
    std::span<SteeringInput> performers_;
    std::span<Grip> grips_;
    std::span<std::uint8_t> absentProps_;
};

/// The take that moves the head in place of the game, or null.
const Playing* steeringTakeOf(const Memory& memory);

/// Counts down the reach of each grab that the game has begun.
void advanceGrabs(const RigFile& file, const Memory& memory, Channels& channels);

} // namespace tendril::runtime::game
