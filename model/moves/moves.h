#pragma once

#include "base/progress_meter.h"
#include "moves/casting.h"
#include "project/project.h"

/// Attacks, hurts, deaths and more for any creature, as ordinary takes. Targets are relative to where it stands.
namespace tendril {

/// Every way that the creature can make a move, grouped by move, with the best of each first.
Result<std::vector<Cast>> castsFor(const Project& project, Id creature, const std::optional<Vec2>& target = {});

/// Makes the move, and an `idle` for it to start from where there is none. A blow lands on `target`, if there is one.
/// A take that was made as the same move before is fitted again, and keeps its settings and the user's edits.
Id addMove(Project& project, Id creature, const Cast& cast, const std::optional<Vec2>& target = {});

/// Refits each move whose settings or creature differ from those in `before`. With `only`, refits just that take, and
/// roughly, to be shown during a drag.
void refitMoves(const Project& before, Project& project, Id only = Id::None, const ProgressMeter& meter = {});

/// All the moves of a move's creature, its idle, and the loops that it travels in.
std::vector<Id> moveSetOf(const Project& project, const Move& move);

} // namespace tendril
