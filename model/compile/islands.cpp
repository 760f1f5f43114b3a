#include "compile/islands.h"

#include "compile/solids.h"

#include <utility>

namespace tendril {

bool isMover(const Rig& rig, const Prop& prop, const std::vector<Id>& steered) {
    const auto movesIt = [&prop](const Control& control) {
        return !control.hidden && (control.kind == ControlKind::Grab ? control.target : control.subject) == prop.id;
    };
    return prop.parent != Id::None || contains(steered, prop.id) || std::ranges::any_of(rig.controls, movesIt);
}

std::set<Id> linkedCreatures(const Rig& rig) {
    std::set<Id> named;
    for (const Control& control : rig.controls)
        named.insert({control.subject, control.target, control.target2, control.target3});
    for (const Prop& prop : rig.props)
        named.insert(prop.parent);
    const auto isNamed = [&named](const auto& object) { return named.contains(object.id); };
    std::set<Id> linked;
    for (const Creature& creature : rig.creatures)
        if (isNamed(creature) || std::ranges::any_of(creature.parts, isNamed))
            linked.insert(creature.id);
    return linked;
}

std::vector<Island> islandsOf(Rig rig, const std::vector<Id>& steered, const std::vector<Id>& keyed) {
    const std::set<Id> linked = linkedCreatures(rig);
    std::vector<runtime::Solid> solids;
    bool somethingMoves = false;
    bool solidMoves = false;
    for (const Prop& prop : rig.props) {
        const bool moves = isMover(rig, prop, steered);
        somethingMoves = somethingMoves || moves;
        solidMoves = solidMoves || (prop.isSolid() && (moves || contains(keyed, prop.id)));
        if (prop.isSolid())
            std::ranges::copy(solidsOf(prop), std::back_inserter(solids));
    }

    // Whatever is linked shares one island with every prop. Each other creature has only the scenery.
    std::vector<Creature> creatures = std::exchange(rig.creatures, {});
    Island shared{rig};
    rig.props = std::vector<Prop>();
    rig.controls = std::vector<Control>();
    const Island empty{rig, std::make_shared<const std::vector<runtime::Solid>>(std::move(solids))};
    std::vector<Island> islands;
    for (Creature& creature : creatures) {
        if (creature.hidden)
            continue;
        const bool shares = solidMoves || linked.contains(creature.id);
        (shares ? shared : islands.emplace_back(empty)).rig.creatures.push_back(std::move(creature));
    }
    if (somethingMoves || !shared.rig.creatures.empty())
        islands.push_back(std::move(shared));
    return islands;
}

} // namespace tendril
