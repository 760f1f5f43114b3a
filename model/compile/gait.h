#pragma once

#include "compile/body.h"
#include "runtime/solver/rig.h"

namespace tendril {

/// Gives each leg its side and its row, from where it stands at rest.
void placeLegs(Body& body);

/// The limbs that are the legs before and behind one, on its side; or -1.
std::array<int, 2> neighboursOf(const Body& body, const LegPlace& place);

runtime::Footfall footfallOf(const Creature& head, const LegPlace& place);

/// Says where a stride is longer than the legs allow.
std::vector<std::string> strideWarnings(const Creature& creature, const Body& body);

} // namespace tendril
