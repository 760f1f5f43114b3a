#pragma once

#include "project/project.h"
#include "rigging/anatomy.h"

/// Edits the skeleton of a creature that was made from a picture. Each edit cuts the creature again.
namespace tendril {

/// A flat picture's own skeleton. For a layered picture, a line for each part that bends, keyed by its cut-out's index.
std::vector<TracedLimb> skeletonOf(const Anatomy& anatomy);

/// The key of a cut-out's line in the skeleton, or 0 if it has none. The head uses the body's line.
int keyOfCutOut(const Anatomy& anatomy, int cutOut);

/// The limb that a stroke from root to tip most likely means. It has a new key, unless the stroke runs along an
/// existing limb, whose key it then takes so as to replace that limb.
TracedLimb limbAlong(const Anatomy& anatomy, const std::vector<Vec2>& stroke);

/// Adds the limb, or replaces the one that has its key. There is only one body, so a new body replaces the old.
Result<> putLimb(Project& project, Id creature, const TracedLimb& limb, const ProgressMeter& meter = {});
Result<> removeLimb(Project& project, Id creature, int key, const ProgressMeter& meter = {});
/// Fails for a layered picture, whose layers decide which part has each pixel.
Result<> addArea(Project& project, Id creature, const TracedArea& area, const ProgressMeter& meter = {});
/// Drops every edit of the skeleton and of the pixels.
Result<> guessAgain(Project& project, Id creature, const ProgressMeter& meter = {});

} // namespace tendril
