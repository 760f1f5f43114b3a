#include "io/migration.h"

namespace tendril {

Creature defaultCreatureOf(int version) {
    Creature creature;
    if (version < 4) {
        creature.teleportDistance = 0;
        creature.turnTime = 0;
        creature.pitch = 0;
        creature.keepLegsClear = false;
        creature.plantToes = false;
        creature.solidHead = false;
    }
    return creature;
}

} // namespace tendril
