#pragma once

#include "rig/property.h"
#include "rig/rig.h"

namespace tendril {

const PropertyTable<Rig>& tableOf(const Rig& rig);
const PropertyTable<Creature>& tableOf(const Creature& creature);
/// Chains and attachments each have their own.
const PropertyTable<Part>& tableOf(const Part& part);
const PropertyTable<Prop>& tableOf(const Prop& prop);

} // namespace tendril
