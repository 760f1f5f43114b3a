#pragma once

#include "compile/pose.h"
#include "project/project.h"

/// Changes that keep painted parts as they were painted.
namespace tendril {

/// Where the first copy of a part would be rooted with no offset, in the rest pose of a creature that has its parent.
Anchor restingParentOf(const Creature& creature, const Part& part);
/// The same, once the part has been moved along its parent to where that is nearest to `root`.
Anchor hangNear(const Creature& creature, Part& part, const Vec2f& root);
/// Where the part is rooted on that, facing along its axis.
Anchor restingOn(const Anchor& parent, const Part& part);
/// Sets a part's offsets and angle so that it is at `wanted`, and returns where their rounding leaves it.
Anchor rootAt(Part& part, const Anchor& parent, const Anchor& wanted);
/// The same for a part whose parent has changed under it: its painted root turns with it.
void keepAt(Part& part, const Anchor& parent, const Anchor& wanted);

/// Keeps the chain's length, and leaves its children where they rest.
void setPaintedPoints(Creature& creature, Id chain, int points);

/// Where the head is from the centre of the picture that it was cut from, in units; nothing if it was not.
std::optional<Vec2> pivotInPicture(const Creature& creature);

/// Where that picture is in the world, while the creature waits at home.
std::optional<Box> canvasOf(const Creature& creature);

/// The head or part that was made from this cut-out of the creature's picture, or Id::None.
Id pieceOfCutOut(const Creature& creature, int cutOut);

/// Whether the part is the one that is cut again when the creature's picture changes. A copy of it is not, and nor is
/// one that the user has given another picture.
bool isCutFromPicture(const Creature& creature, const Part& part);
/// Whether the part is kept although its limb is no longer found in that picture.
bool isGoneFromPicture(const Creature& creature, const Part& part);

} // namespace tendril
