#pragma once

#include "rig/rig.h"
#include "runtime/world/collider.h"

#include <set>

namespace tendril {

/// The solid props that never move, which any number of islands share.
using Scenery = std::shared_ptr<const std::vector<runtime::Solid>>;

/// Creatures and props that act on each other, and on nothing else.
struct Island {
    Rig rig;
    Scenery scenery; ///< null where the rig has all of the props
};

/// The rig's visible creatures and its props, as islands. `steered` has the props that a performer moves, and `keyed`
/// the objects whose motion has keys.
std::vector<Island> islandsOf(Rig rig, const std::vector<Id>& steered, const std::vector<Id>& keyed = {});

/// Those that a control or a carried prop names.
std::set<Id> linkedCreatures(const Rig& rig);

/// Whether its place comes out of the simulation.
bool isMover(const Rig& rig, const Prop& prop, const std::vector<Id>& steered);

} // namespace tendril
