#include "take/ending.h"

#include "runtime/solver/downed.h"

namespace tendril {

bool isInvisible(const Creature& creature) {
    const auto shows = [&creature](const Appearance& paint) {
        return !runtime::isInvisible(creature.opacity * paint.tint.alpha / 255);
    };
    return !(creature.showHead && shows(creature)) && std::ranges::none_of(creature.parts, [&shows](const Part& part) {
        return !part.hidden && part.drawn() && shows(part.as<Appearance>());
    });
}

bool isDownBeside(const Creature& creature, const Creature& other) {
    return (runtime::isLimp(creature.limp) && !runtime::isLimp(other.limp)) ||
           (isInvisible(creature) && !isInvisible(other));
}

Rig keyedAt(Rig rig, const Take& take, double takeTime) {
    applyKeys(take.keys, {take.sourceTime(takeTime)}, rig);
    return rig;
}

bool endsDown(const Rig& rig, const Take& take) {
    return !take.loop && std::ranges::any_of(keyedAt(rig, take, take.duration()).creatures, [&](const Creature& last) {
        return !last.hidden && isDownBeside(last, *withId(rig.creatures, last.id));
    });
}

} // namespace tendril
