#include "runtime/api/handles.h"
#include "runtime/creature/snapshot.h"

using namespace tendril::runtime;
using namespace tendril::runtime::game;

tendril_result tendril_save(tendril_world* world, tendril_creature creature, void* snapshot, size_t size) {
    const auto save = [&](LiveCreature& live) {
        if (size != snapshotBytes(live.rig()))
            return world->fail(TENDRIL_BAD_ARGUMENT, {"the size of a snapshot must be its rig's snapshot_bytes"});
        writeSnapshot(live.rig(), live.memory(), {static_cast<std::byte*>(snapshot), size});
        return TENDRIL_OK;
    };
    return onCreature(world, creature, save, snapshot);
}

tendril_result tendril_restore(tendril_world* world, tendril_creature creature, const void* snapshot, size_t size) {
    const auto read = [&](LiveCreature& live) {
        const Outcome outcome = readSnapshot(live.rig(), {static_cast<const std::byte*>(snapshot), size});
        if (!outcome)
            return world->fail(outcome);
        live.restore(live.rig().trialMemory);
        world->areBodiesStale = true;
        return TENDRIL_OK;
    };
    return onCreature(world, creature, read, snapshot);
}

tendril_result tendril_get_hash(tendril_world* world, tendril_creature creature, uint64_t* hash) {
    return onCreature(world, creature, [&](LiveCreature& live) { *hash = hashOf(live.memory().state.bytes); }, hash);
}
