#pragma once

#include <QString>

namespace tendril::bench {

/// Prints what a step of each preset costs on one thread: alone, with a key, and in a crowd. `release` is the path of
/// a released program to compare with, or empty.
void printSolver(const QString& release);
/// In microseconds.
double releaseStepCost(const QString& program, const QString& preset);

} // namespace tendril::bench
