#include "shared_world.h"

#include <bit>
#include <cmath>
#include <utility>

namespace tendril::extension {
namespace {

SharedWorld* firstWorld = nullptr;

} // namespace

SharedWorld* SharedWorld::join(std::uint64_t key) {
    SharedWorld* world = firstWorld;
    while (world && world->key_ != key)
        world = world->next_;
    if (!world) {
        world = new SharedWorld;
        world->key_ = key;
        world->next_ = std::exchange(firstWorld, world);
    }
    ++world->users_;
    return world;
}

void SharedWorld::leave() {
    if (--users_ > 0)
        return;
    SharedWorld** link = &firstWorld;
    while (*link != this)
        link = &(*link)->next_;
    *link = next_;
    delete this;
}

CreatureNode& SharedWorld::add(tendril_creature creature, const tendril_rig_info& info,
                               const std::array<std::uint64_t, 3>& ids) {
    const auto place = std::ranges::lower_bound(members_, creature, {}, &Member::creature);
    CreatureNode& node = *members_.insert(place, {creature, std::make_unique<CreatureNode>(get(), info, ids)})->node;
    node.creatures = {creature};
    return node;
}

CreatureNode* SharedWorld::find(tendril_creature creature) const {
    const auto found = std::ranges::lower_bound(members_, creature, {}, &Member::creature);
    return found != members_.end() && found->creature == creature ? found->node.get() : nullptr;
}

void SharedWorld::remove(tendril_creature creature) {
    std::erase_if(members_, [&](const Member& member) { return member.creature == creature; });
}

std::vector<std::uint64_t> SharedWorld::advance(bool inPhysics, SharedFrame frame) {
    std::vector<tendril_creature> due;
    std::vector<tendril_creature> together;
    double speed = 1;
    const auto advanceTogether = [&] {
        tendril_advance_crowd(get(), together.data(), static_cast<int>(together.size()), frame.seconds * speed);
        together.clear();
    };
    for (const auto& [creature, node] : members_) {
        if (!node->isDue(inPhysics) || !node->steer(frame))
            continue;
        if (node->settings.speedScale != speed)
            advanceTogether();
        speed = node->settings.speedScale;
        together.insert(together.end(), node->creatures.begin(), node->creatures.end());
        due.push_back(creature);
    }
    advanceTogether();

    // Moving a node may run a script that frees any node, so each is looked up again after a move.
    std::vector<std::uint64_t> needy;
    for (const tendril_creature creature : due) {
        if (CreatureNode* node = find(creature))
            node->followHead();
        CreatureNode* node = find(creature);
        if (node && node->isSeen())
            node->mesh();
        if (node && node->needsScript())
            needy.push_back(node->id());
    }
    return needy;
}

std::vector<std::array<std::int32_t, 3>> SharedWorld::wantedCells() const {
    constexpr float leastSize = 256; // pixels; each cell is one query of the physics server
    constexpr float farthest = 1e9;
    std::vector<std::array<std::int32_t, 3>> cells;
    for (const Member& member : members_) {
        if (!member.node->settings.isInTree || !member.node->settings.meetsShapes)
            continue;
        const auto [corner, sides] = member.node->surroundings();
        if (!(std::abs(corner.x) + std::abs(corner.y) + sides.x < farthest))
            continue;
        const auto size = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(sides.x / 8, leastSize))));
        const auto cellOf = [size](float place) {
            return static_cast<int>(std::floor(place / static_cast<float>(size)));
        };
        for (int x = cellOf(corner.x); x <= cellOf(corner.x + sides.x); ++x) {
            for (int y = cellOf(corner.y); y <= cellOf(corner.y + sides.y); ++y) {
                const std::array cell{x, y, size};
                if (const auto place = std::ranges::lower_bound(cells, cell); place == cells.end() || *place != cell)
                    cells.insert(place, cell);
            }
        }
    }
    return cells;
}

} // namespace tendril::extension
