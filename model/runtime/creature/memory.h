#pragma once

#include "runtime/creature/loaded_rig.h"
#include "runtime/fight/fight_memory.h"
#include "runtime/world/space.h"

/// All that a live creature remembers: one block with no pointers or padding, which a snapshot holds. Places are in the
/// solver's coordinates. These structs may gain fields at their ends, unless they are nested in another.
namespace tendril::runtime::game {

/// A place that the game gives once a frame. The steps within that frame move toward it evenly.
struct Goal {
    SteeredPlace from;
    SteeredPlace to;

    SteeredPlace at(double share) const {
        if (share >= 1)
            return to;
        return {mix(from.position, to.position, share), from.heading + shortestTurn(from.heading, to.heading) * share};
    }
    void jumpTo(const SteeredPlace& place) { from = to = place; }
};

/// A turn or a mirroring, from the way that a take faces to the way that a creature does.
struct Turn {
    double degrees = 0;
    double side = 1;

    Vec2 of(const Vec2& vector) const { return Vec2{vector.x * side, vector.y}.turned(direction(degrees)); }
    double ofHeading(double heading) const { return (side < 0 ? 180 - heading : heading) + degrees; }
};

struct Playing {
    double weight = 0;
    double fadeRate = 0; ///< added to the weight in each step; below 0 once the take has been stopped
    double fadeOutRate = 0;
    Turn turn; ///< as it was when the take started
    std::int32_t take = 0;
    std::int32_t step = 0;
    std::int32_t layer = 0;
    std::int32_t ending = 0;
    std::int32_t steers = 0;
    std::int32_t hasMoved = 0;   ///< 1 if the take advanced in the last step
    double scale = 1;            ///< the take's share at full weight
    std::int32_t isReplaced = 0; ///< 1 if the take is fading out as another fades in
    std::int32_t isExact = 0;    ///< 1 if the take steers and has no fade in, and so plays as in the editor
    double stepsPastEnd = 0;
    Aim aim;
    Vec2 ledFrom; ///< where the take's path starts in this repeat

    /// How much of the take is mixed in. The shares on one layer add up to at most 1.
    double share() const { return scale * smoothStep(weight); }
    bool isStopping() const { return fadeRate < 0; }
};

struct Driver {
    Space space;
    Vec2 scale{1, 1};     ///< as the game gave it; a flip does not change this
    double unstepped = 0; ///< seconds
    double shown = 1;     ///< how far the shown pose is from the previous step to the latest
    double age = 0;
    Goal goal;
    Vec2 teleport;
    Steering steering = Steering::Keys;
    std::int32_t hasHeading = 0;
    std::int32_t running = 0;
    std::int32_t teleports = 0;
    std::int32_t onStage = 0;
    std::int32_t takeCount = 0;
};

struct TargetState {
    Goal goal;
    std::int64_t isMoved = 0;
};

/// A view of the memory's block.
struct Memory {
    std::span<Driver> drivers;  ///< exactly one
    std::span<Playing> playing; ///< by layer, and then from the oldest
    std::span<TargetState> targets;
    std::span<double> channels; ///< this and `links` are as the game has set them, without takes
    std::span<PoseLink> links;
    std::span<std::uint8_t> grabbing;
    std::span<std::uint8_t> touching; ///< for each limb, the steps for which its last contact still counts
    std::span<Fight> fights;          ///< this and `holds` each have exactly one element
    std::span<Hold> holds;
    std::span<Wound> wounds; ///< the first head's, and then each limb's
    StateBlock state;
    StateBlock previous;

    Memory(const RigFile& file, Arena& arena)
        : drivers(arena.take<Driver>(1)), playing(arena.take<Playing>(TENDRIL_MOST_TAKES)),
          targets(arena.take<TargetState>(file.tables.targets.size())),
          channels(arena.take<double>(file.channelCount())), links(arena.take<PoseLink>(file.rig.header().posePoints)),
          grabbing(arena.take<std::uint8_t>(file.tables.grabs.size())),
          touching(arena.take<std::uint8_t>(file.rig.limbs.size())), fights(arena.take<Fight>(1)),
          holds(arena.take<Hold>(1)), wounds(arena.take<Wound>(file.rig.limbs.size() + 1)), state(file.rig, arena),
          previous(file.rig, arena) {}

    Driver& driver() const { return drivers.front(); }
    Fight& fight() const { return fights.front(); }
    Hold& hold() const { return holds.front(); }
    /// -1 is the first head.
    Wound& woundOf(int limb) const { return wounds[limb + 1]; }
    std::span<Playing> takes() const { return playing.first(driver().takeCount); }
    std::span<std::byte> bytes() const {
        return {reinterpret_cast<std::byte*>(drivers.data()), previous.bytes.data() + previous.bytes.size()};
    }
};

} // namespace tendril::runtime::game
