#pragma once

#include "runtime/world/box.h"

#include <cstddef>
#include <optional>

namespace tendril::runtime {

/// What a solver that is given only the near part of a world must know of the rest, to act as if it had all of it.
struct Horizon {
    std::size_t solids = 0;      ///< how many of its scenery's last solids are from the world
    std::size_t bodies = 0;      ///< how many of those, again the last, are other creatures
    Box box;                     ///< it has every collider that meets this
    Vec2 landmark;               ///< a place in the box
    int depth = 0;               ///< how many of the world's closed grounds that is inside
    std::optional<Vec2> metHead; ///< where the other creatures meet its own head, if it is solid to them
    bool hasSolids = false;      ///< these two are of the whole world
    bool hasTerrain = false;
};

} // namespace tendril::runtime
