#pragma once

#include "runtime/draw/ribs.h"
#include "runtime/format/tables.h"
#include "runtime/solver/solver.h"
#include "runtime/world/surroundings.h"
#include "tendril.h"

namespace tendril::runtime::game {

/// A checked view of a rig file's bytes.
struct RigFile {
    Tables tables;
    Rig rig;
    std::uint64_t checksum = 0;

    int channelCount() const { return static_cast<int>(rig.parameters.size() + tables.channels.size()); }
    double authored(int channel) const {
        return channel < std::ssize(rig.parameters) ? rig.parameters[channel]
                                                    : tables.channels[channel - rig.parameters.size()];
    }
    int shownPointCount() const;
    /// The game's colliders follow the rig's own.
    std::size_t mostSolids() const { return tables.scenery.size() + Surroundings::mostSolids; }
};

/// A state, and the bytes that it is a view of.
struct StateBlock : State {
    std::span<std::byte> bytes;

    StateBlock(const Rig& rig, Arena& arena) : bytes(arena.take<std::byte>(bytesOf<State>(rig))) {
        Arena within(bytes.data());
        static_cast<State&>(*this) = {rig, within};
    }
    void copy(const StateBlock& other) const { std::memcpy(bytes.data(), other.bytes.data(), bytes.size()); }
};

/// The same for parameters.
struct ParameterBlock : Parameters {
    std::span<std::byte> bytes;

    ParameterBlock(const Rig& rig, Arena& arena) : bytes(arena.take<std::byte>(bytesOf<Parameters>(rig))) {
        Arena within(bytes.data());
        static_cast<Parameters&>(*this) = {rig, within};
    }
};

/// What the creatures of one rig share: its file, its authored parameters, and their working memory.
struct LoadedRig : RigFile {
    ParameterBlock parameters;
    std::span<std::byte> solverScratch;
    std::span<double> mixedChannels;
    std::span<PoseLink> mixedLinks;
    std::span<double> underChannels; ///< these two are as the layers of takes below one leave them
    std::span<PoseLink> underLinks;
    StateBlock between; ///< two steps
    std::span<Rib> ribs;
    std::span<std::byte> trialSnapshot;

    LoadedRig(const RigFile& file, Arena& arena);

    StepSettings settings() const { return {tables.summary().stepSeconds, solverScratch.data(), widestLanes()}; }
};

} // namespace tendril::runtime::game
