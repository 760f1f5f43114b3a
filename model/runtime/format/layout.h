#pragma once

#include "runtime/memory/pool.h"
#include "runtime/solver/rig.h"

#include <optional>

namespace tendril::runtime {

/// Decides what is moved when and in which lane, and so where everything is kept in the state. The result is a view of
/// the definition and of memory from the pool. Nothing where that has run out. It trusts the definition's indices:
/// format/checks.h has the checks for one from a file.
std::optional<Rig> layOut(const RigDefinition& definition, Pool& pool);

/// A rig while it is laid out.
using GrowingRig = RigTables<TableSpan>;

/// These are steps of layOut(), and return false where memory has run out.
/// Gives each chain the list of the solid props that its own motion moves.
bool listCarriedProps(GrowingRig& rig, Pool& pool);
/// Makes the tasks and the batches, and gives chains and legs their floats.
bool schedule(GrowingRig& rig, const RigDefinition& definition, Pool& pool);

} // namespace tendril::runtime
