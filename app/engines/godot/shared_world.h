#pragma once

#include "creature_node.h"

#include <memory>

namespace tendril::extension {

/// The world of one physics space, and the nodes that live in it. They are advanced together.
class SharedWorld {
public:
    /// The world with this key, made if there is none. It lasts until every join() has been matched by a leave().
    static SharedWorld* join(std::uint64_t key);
    void leave();

    tendril_world* get() const { return world_.get(); }

    CreatureNode& add(tendril_creature creature, const tendril_rig_info& info, const std::array<std::uint64_t, 3>& ids);
    /// The node whose own creature this is, or null. The rest of a school are not found.
    CreatureNode* find(tendril_creature creature) const;
    void remove(tendril_creature creature);

    /// Steers, advances and meshes every node that is due. Returns the ids of those that need their script.
    std::vector<std::uint64_t> advance(bool inPhysics, SharedFrame frame);
    /// The x, y and size of each grid cell whose collision shapes some node needs.
    std::vector<std::array<std::int32_t, 3>> wantedCells() const;

private:
    struct Member {
        tendril_creature creature;
        std::unique_ptr<CreatureNode> node;
    };

    std::unique_ptr<tendril_world, decltype(&tendril_close)> world_{tendril_open(), tendril_close};
    std::vector<Member> members_; ///< sorted by creature
    std::uint64_t key_ = 0;
    int users_ = 0;
    SharedWorld* next_ = nullptr;
};

} // namespace tendril::extension
