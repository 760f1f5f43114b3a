#pragma once

#include "runtime/creature/loaded_rig.h"
#include "runtime/world/space.h"

namespace tendril::runtime::game {

/// What one creature collides with: its rig's scenery, and then what the game has given it.
class Colliders {
public:
    Colliders(const RigFile& file, Arena& arena) : file_(&file), solids_(arena.take<Solid>(file.mostSolids())) {}

    static int edgeCountOf(const tendril_collider& collider);
    int room() const { return TENDRIL_MOST_EDGES - count_; }
    /// There must be room. `points` are the game's.
    void add(const tendril_collider& collider, std::span<const double> points, const Space& space);
    void clear() { count_ = 0; }
    /// Keeps the game's where they are in the game, when its space changes by `change`.
    void carry(const Space& change);
    void loadScenery() { std::ranges::copy(file_->tables.scenery, solids_.begin()); }

    std::span<const Solid> solids(bool withScenery) const {
        const std::size_t own = file_->tables.scenery.size();
        return solids_.first(own + count_).subspan(withScenery ? 0 : own);
    }

private:
    std::span<Solid> games() const { return solids_.subspan(file_->tables.scenery.size()); }

    const RigFile* file_;
    std::span<Solid> solids_;
    int count_ = 0;
};

} // namespace tendril::runtime::game
