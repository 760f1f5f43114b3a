#pragma once

#include "base/progress_meter.h"
#include "project/project.h"
#include "rigging/recutting/registration.h"

/// Cuts a creature from its picture again, without losing an edit.
namespace tendril {

/// Cuts the creature again from `tracing`, which replaces its tracing. If the paint is new, `registrations` say where
/// the old paint has gone, and the repairs and front in `tracing` must still be relative to the old picture.
///
/// Each part keeps its id, its keys and all that the user has set. Motion that was guessed stays too, unless the plan
/// or the front has been changed. A part whose limb is not found any more is kept if it has any edit, unless the change
/// to the tracing is what removes it.
Result<> retrace(Project& project, Id creature, const Tracing& tracing, const Registrations& registrations = {},
                 const ProgressMeter& meter = {});

/// Adds one repair and cuts the creature again. Fails if the repair finds nothing to change.
Result<> addRepair(Project& project, Id creature, const Repair& repair, const ProgressMeter& meter = {});

} // namespace tendril
