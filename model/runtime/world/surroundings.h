#pragma once

#include "runtime/world/horizon.h"
#include "runtime/world/world.h"

namespace tendril::runtime::game {

/// The solids that one creature's solver is given, in its coordinates: its rig's scenery, its own colliders, and then
/// the still colliders, the moving ones and the bodies of the world that are in view.
///
/// Contacts depend a little on the order of solids, so each kind but the scenery is sorted by geometry. The still ones
/// are cached from step to step, but always match what a fresh search would find.
class Surroundings {
public:
    /// The limit for the creature's own colliders and the world's together.
    static constexpr std::size_t mostSolids = TENDRIL_MOST_EDGES + 768;

    /// What a creature looks at.
    struct View {
        Box box;  ///< in the solver's coordinates
        Vec2 eye; ///< if the box holds too many solids, it shrinks toward this point
        Space space;
        Layers layers;

        bool operator==(const View&) const = default;
    };

    Surroundings(std::span<const Solid> scenery, double stepSeconds, Arena& arena)
        : scenery_(scenery), solids_(arena.take<Solid>(scenery.size() + mostSolids)), stepSeconds_(stepSeconds) {}

    void reset();
    /// How many more edges of its own the creature may add.
    int room() const { return TENDRIL_MOST_EDGES - static_cast<int>(own_); }
    /// The outline's edges must fit in room().
    void add(const Outline& outline, const Space& space);
    void clear();
    /// Keeps the creature's own colliders in place in the game when its space changes by `change`.
    void carry(const Space& change);

    /// Call before a step, in place of lookAt(), if there is no world or the world is empty.
    void lookAtOwn();
    /// Call before a step. `self` is the creature's own body. Of other bodies, only the heads in view and the capsules
    /// in `close` are taken, since bodies are many and cannot be cached.
    void lookAt(const World& world, const View& view, const Box& close, const WorldBody& self);

    std::span<const Solid> solids(bool withScenery) const {
        return solids_.first(scenery_.size() + own_ + horizon_.solids).subspan(withScenery ? 0 : scenery_.size());
    }
    const Horizon& horizon() const { return horizon_; }

private:
    std::span<Solid> afterScenery() const { return solids_.subspan(scenery_.size()); }
    void sortOwn();
    /// Adds world solids, up to `most` in all with the creature's own. Returns the view's box, shrunk to fit them.
    Box gatherColliders(const World& world, const View& view, World::Among among, std::size_t most);
    void gatherStill(const World& world, const View& view);
    void gatherBodies(const World& world, const View& view, const Box& close, const WorldBody& self);

    std::span<const Solid> scenery_;
    std::span<Solid> solids_;
    double stepSeconds_;
    std::size_t own_ = 0;
    Horizon horizon_;
    bool isSorted_ = true;
    /// `view_`, `revision_` and `still_` cache the last search for still colliders. With none, `view_` has no layers.
    View view_;
    std::uint64_t revision_ = 0;
    Horizon still_;
};

} // namespace tendril::runtime::game
