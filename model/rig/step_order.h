#pragma once

#include "base/result.h"
#include "rig/rig.h"

namespace tendril {

/// Every prop, head and part, each after whatever it is rooted on or answers to. It fails on a cycle, and names it.
Result<std::vector<Id>> stepOrder(const Rig& rig);

/// Whether `id` names something that a control can move, and something that it can answer to.
bool canBeSubject(const Rig& rig, const Control& control, Id id);
bool canBeTarget(const Rig& rig, const Control& control, Id id);
/// A head, a part or a prop.
bool hasPlace(const Rig& rig, Id id);

} // namespace tendril
