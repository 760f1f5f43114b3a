#include "runtime/api/handles.h"
#include "runtime/format/checks.h"

using namespace tendril::runtime;
using namespace tendril::runtime::game;

namespace {

/// Far more than a creature ever counts, and far from overflowing.
constexpr int mostCuts = 1 << 30;

template <typename Real>
bool areFinite(std::span<Real> numbers) {
    return std::ranges::all_of(numbers, [](Real number) { return std::isfinite(number); });
}

bool isSound(const State& state) {
    return areFinite(state.floats) &&
           each(state.creatures,
                [](const CreatureState& creature, int) {
                    return isBetween(creature.cuts, 0, mostCuts) && std::isfinite(creature.origin.length());
                }) &&
           each(state.sleep, [](const SleepState& sleep, int) { return isBetween(sleep.windows, 0, mostCuts); }) &&
           each(state.props, [&state](const PropState& prop, int) {
               return isBetween(prop.cuts, 0, mostCuts) && (prop.cutter == -1 || isIn(prop.cutter, state.creatures));
           });
}

bool isSound(const Memory& memory, const Tables& tables) {
    return isSound(memory.state) && areFinite(memory.channels) && isUpTo(memory.driver().steering, Steering::Direct) &&
           isBetween(memory.driver().takeCount, 0, TENDRIL_MOST_TAKES) &&
           each(memory.takes(), [&tables](const Playing& playing, int) {
               return isIn(playing.take, tables.takes) &&
                      isBetween(playing.step, 0, tables.takes[playing.take].steps) && isBetween(playing.hasMoved, 0, 1);
           });
}

tendril_result restore(tendril_world& world, LiveCreature& live, std::span<const std::byte> bytes) {
    const LoadedRig& rig = live.rig();
    SnapshotHeader header;
    if (bytes.size() >= sizeof header)
        std::memcpy(&header, bytes.data(), sizeof header);
    if (header.rig != rig.checksum)
        return world.fail(TENDRIL_DAMAGED, {"the snapshot is not of this rig file"});
    bytes = bytes.subspan(std::min(sizeof header, bytes.size()));
    if (bytes.size() != rig.trialSnapshot.size() || header.checksum != hashOf(bytes))
        return world.fail(TENDRIL_DAMAGED, {"the snapshot is damaged: its size or its checksum is wrong"});
    std::ranges::copy(bytes, rig.trialSnapshot.begin());
    Arena arena(rig.trialSnapshot.data());
    if (!isSound(Memory(rig, arena), rig.tables))
        return world.fail(TENDRIL_DAMAGED,
                          {"the snapshot is damaged: it holds a NaN, or an index that is out of range"});
    live.restore(bytes);
    world.areBodiesStale = true;
    return TENDRIL_OK;
}

} // namespace

tendril_result tendril_save(tendril_world* world, tendril_creature creature, void* snapshot, size_t size) {
    const auto save = [&](LiveCreature& live) {
        const std::span<const std::byte> bytes = live.memory().bytes();
        if (size != sizeof(SnapshotHeader) + bytes.size())
            return world->fail(TENDRIL_BAD_ARGUMENT, {"the size of a snapshot must be its rig's snapshot_bytes"});
        const SnapshotHeader header{live.rig().checksum, hashOf(bytes)};
        std::memcpy(snapshot, &header, sizeof header);
        std::ranges::copy(bytes, static_cast<std::byte*>(snapshot) + sizeof header);
        return TENDRIL_OK;
    };
    return onCreature(world, creature, save, snapshot);
}

tendril_result tendril_restore(tendril_world* world, tendril_creature creature, const void* snapshot, size_t size) {
    const auto read = [&](LiveCreature& live) {
        return restore(*world, live, {static_cast<const std::byte*>(snapshot), size});
    };
    return onCreature(world, creature, read, snapshot);
}

tendril_result tendril_get_hash(tendril_world* world, tendril_creature creature, uint64_t* hash) {
    return onCreature(world, creature, [&](LiveCreature& live) { *hash = hashOf(live.memory().state.bytes); }, hash);
}
