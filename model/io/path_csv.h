#pragma once

#include "io/files.h"
#include "take/recording.h"

namespace tendril {

struct PathTable {
    InputSamples samples; ///< at least one; the first is at time 0
    bool hasHeadings = false;
};

/// Reads the columns time, x, y and, where they are there, heading and running.
Result<PathTable> readPathCsv(const QString& path);

/// The path as the creature's pointer, where it steers by one, and otherwise as its head.
Recording recordingOf(PathTable table, const Creature& creature);

} // namespace tendril
