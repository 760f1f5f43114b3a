#pragma once

#include "runtime/maths/anchor.h"
#include "runtime/world/box_tree.h"
#include "runtime/world/surface.h"

#include <optional>

namespace tendril::runtime::game {

/// A collider's placement and velocity, relative to where it was added.
struct Movement {
    Transform place;
    Vec2 velocity;
    double spin = 0; ///< radians a second, about the place
};

/// A filter for the colliders that count.
struct Layers {
    std::uint32_t bits = 0;
    std::uint32_t group = 0; ///< the creature's group; colliders in the same group are ignored
    std::uint32_t held = 0;  ///< a collider that the creature has grabbed, which is also ignored

    bool operator==(const Layers&) const = default;
};

/// A creature as the others meet it.
struct WorldBody {
    std::span<Surface> capsules; ///< the head is first
    std::uint32_t layers = 0;
    Box box; ///< encloses all the capsules; set by World::addBody()
};

/// What a ray or a search has found.
struct Finding {
    Vec2 place;
    Vec2 outward;
    double distance = 0;
    std::uint32_t collider = 0;
};

/// The colliders and the bodies that all creatures share, in the game's coordinates. Only adding allocates.
class World {
public:
    /// One surface of a collider, at the collider's current position.
    struct Piece {
        Surface surface;
        std::uint32_t layers = 0;
        std::uint32_t collider = 0;
        Vec2 addedFrom;
        Vec2 addedTo;
        /// An edge shared by two still grounds, as between tiles, is internal: both pieces are twins, and in no tree.
        Piece* twin = nullptr;
        int leaf = 0;
        std::uint32_t group = 0;

        bool isOn(const Layers& wanted) const {
            return (layers & wanted.bits) != 0 && collider != wanted.held && (group == 0 || group != wanted.group);
        }
    };

    /// A collider is moving from the first time that it is moved.
    enum class Among { All, Still, Moving };

    World() = default;
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() { std::destroy(slots_.begin(), slots_.end()); }

    /// Returns the collider's handle, or 0 if there is no room.
    std::uint32_t add(const Outline& outline, std::uint32_t layers);
    /// move(), remove() and setGroup() return false for a stale handle.
    bool move(std::uint32_t collider, const Movement& movement);
    bool remove(std::uint32_t collider);
    bool setGroup(std::uint32_t collider, std::uint32_t group);
    /// Empty for a stale handle.
    std::span<const Piece> piecesOf(std::uint32_t collider) const;

    bool reserveBodies(std::size_t count) { return bodies_.reserve(count); }
    void clearBodies() { bodies_.clear(); }
    /// There must be room reserved, and `body` must live until clearBodies().
    void addBody(WorldBody& body);

    bool isEmpty() const { return pieceCount_ == 0 && bodies_.isEmpty(); }
    bool hasBodies() const { return !bodies_.isEmpty(); }
    /// Counts changes to the world, except for moves of colliders that have moved before.
    std::uint64_t revision() const { return revision_; }
    /// Whether there is a collider anywhere on these layers. Terrain is every shape but capsules.
    bool hasAny(const Layers& layers, bool onlyTerrain) const;

    /// Visits pieces in no fixed order. `enters` says whether a box may hold any that are wanted.
    template <typename Enters, typename Visitor>
    void search(const Layers& layers, const Enters& enters, const Visitor& visit, Among among = Among::All) const {
        for (const BoxTree* tree : {&still_, &moving_})
            if (among != (tree == &still_ ? Among::Moving : Among::Still))
                tree->search<const Piece>(enters, [&](const Piece& piece) {
                    if (piece.isOn(layers))
                        visit(piece);
                });
    }
    template <typename Visitor>
    void forEachBodyIn(const Box& box, const Visitor& visit) const {
        bodies_.search<const WorldBody>([&box](const Box& other) { return other.meets(box); }, visit);
    }

    std::optional<Finding> raycast(const Vec2& from, const Vec2& to, const Layers& layers) const;
    /// The finding's distance is negative if `place` is inside a collider.
    std::optional<Finding> nearest(const Vec2& place, double within, const Layers& layers) const;
    /// How many closed grounds a place is inside.
    int depthAt(const Vec2& place, const Layers& layers, Among among = Among::All) const;

private:
    /// One collider. A free one has no memory.
    struct Slot {
        Allocation memory;
        std::span<Piece> pieces;
        std::uint32_t handle = 0; ///< the last handle that this slot was given
        std::uint32_t nextFree = 0;
        bool hasMoved = false;
    };

    Slot* find(std::uint32_t handle) const;
    void settle(Piece& piece);
    void withdraw(const Slot& slot);

    Allocation slotMemory_;
    std::span<Slot> slots_; ///< the first is never used
    std::uint32_t usedSlots_ = 0;
    std::uint32_t firstFree_ = 0;
    std::size_t pieceCount_ = 0;
    std::uint64_t revision_ = 0;
    BoxTree still_;
    BoxTree moving_;
    BoxTree bodies_;
};

} // namespace tendril::runtime::game
