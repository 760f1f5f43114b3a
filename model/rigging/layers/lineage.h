#pragma once

#include "project/project.h"
#include "rigging/anatomy.h"

/// What stays the same when a creature is cut again from layers that have changed.
namespace tendril {

struct Generation {
    const Tracing& tracing;
    const Anatomy& anatomy;
};

/// A backdrop does not grow with the canvas, and once it has a margin it would be taken for the body, so it is skipped.
Tracing withBackdropKept(const Generation& before, const Generation& after);

/// A repaint must not turn a part into another kind of thing, so where a layer's guess would change, the old is chosen.
Tracing withUsesKept(const Generation& before, const Generation& after);

/// The key of the layer whose parts now show what that one's did. 0 where either is a flat picture.
int layerCarryingOn(int key, const Generation& before, const Generation& after);

/// Parts that still have the names of their layers follow those.
void renameAfterLayers(Creature& creature, const Creature& old, const Anatomy& before, const Anatomy& after);

/// The key of the layer that shows where a repair is made, or whose root it moves; 0 for none.
int layerUnder(const Repair& repair, const Anatomy& anatomy);

} // namespace tendril
