#include "runtime/world/world.h"

#include <utility>

namespace tendril::runtime::game {
namespace {

/// A collider's handle is its slot's index in the low bits, and the slot's reuse count in the high bits.
constexpr std::uint32_t mostColliders = 1U << 22U;
/// So that no size overflows 32 bits.
constexpr std::size_t mostPieces = std::size_t{1} << 23U;

bool areTwins(const World::Piece& one, const World::Piece& other) {
    const Surface& a = one.surface;
    const Surface& b = other.surface;
    return b.edge == Solid::Edge::Closed && a.from == b.to && a.to == b.from && a.radius == b.radius &&
           a.friction == b.friction && a.velocity == b.velocity && one.layers == other.layers;
}

} // namespace

World::Slot* World::find(std::uint32_t handle) const {
    const std::uint32_t index = handle % mostColliders;
    return index < slots_.size() && slots_[index].memory && slots_[index].handle == handle ? &slots_[index] : nullptr;
}

void World::settle(Piece& piece) {
    const Box box = piece.surface.box();
    piece.twin = nullptr;
    if (piece.surface.edge == Solid::Edge::Closed)
        still_.search<Piece>([&](const Box& other) { return !piece.twin && other.with(box) == other; },
                             [&](Piece& other) { piece.twin = areTwins(piece, other) ? &other : nullptr; });
    if (piece.twin) {
        piece.twin->twin = &piece;
        still_.remove(std::exchange(piece.twin->leaf, 0));
    } else {
        piece.leaf = still_.insert(box, &piece);
    }
}

void World::withdraw(const Slot& slot) {
    for (Piece& piece : slot.pieces)
        if (piece.leaf != 0)
            (slot.hasMoved ? moving_ : still_).remove(std::exchange(piece.leaf, 0));
    for (Piece& piece : slot.pieces)
        if (Piece* twin = std::exchange(piece.twin, nullptr); twin && twin->collider != piece.collider)
            settle(*twin);
}

std::uint32_t World::add(const Outline& outline, std::uint32_t layers) {
    const auto most = static_cast<std::size_t>(outline.edgeCount());
    const std::uint32_t index = firstFree_ != 0 ? firstFree_ : usedSlots_ + 1;
    if (index == mostColliders || pieceCount_ + most > mostPieces || !growTo(index + 1, slots_, slotMemory_) ||
        !still_.reserve(pieceCount_ + most) || !moving_.reserve(pieceCount_ + most))
        return 0;
    Slot& slot = slots_[index];
    if (slot.memory = Allocation(most * sizeof(Piece)); !slot.memory)
        return 0;
    slot.handle = firstFree_ != 0 ? slot.handle + mostColliders : ++usedSlots_;
    firstFree_ = std::exchange(slot.nextFree, 0);
    slot.hasMoved = false;
    auto* const pieces = reinterpret_cast<Piece*>(slot.memory.data());
    std::size_t count = 0;
    for (int edge = 0; edge < outline.edgeCount(); ++edge)
        if (const Surface surface = outline.surfaceAt(edge); outline.isSolid(surface))
            settle(*new (pieces + count++) Piece{surface, layers, slot.handle, surface.from, surface.to});
    slot.pieces = {pieces, count};
    pieceCount_ += count;
    ++revision_;
    return slot.handle;
}

bool World::move(std::uint32_t collider, const Movement& movement) {
    Slot* slot = find(collider);
    if (!slot)
        return false;
    withdraw(*slot);
    revision_ += std::exchange(slot->hasMoved, true) ? 0 : 1;
    for (Piece& piece : slot->pieces) {
        Surface& surface = piece.surface;
        surface.from = movement.place.place(piece.addedFrom);
        surface.to = movement.place.place(piece.addedTo);
        const Vec2 arm = (surface.from + surface.to) / 2 - movement.place.position;
        surface.velocity = movement.velocity + arm.left() * movement.spin;
        piece.leaf = moving_.insert(surface.box(), &piece);
    }
    return true;
}

bool World::setGroup(std::uint32_t collider, std::uint32_t group) {
    const Slot* slot = find(collider);
    for (Piece& piece : slot ? slot->pieces : std::span<Piece>())
        piece.group = group;
    ++revision_;
    return slot != nullptr;
}

std::span<const World::Piece> World::piecesOf(std::uint32_t collider) const {
    const Slot* slot = find(collider);
    return slot ? slot->pieces : std::span<Piece>();
}

bool World::remove(std::uint32_t collider) {
    Slot* slot = find(collider);
    if (!slot)
        return false;
    withdraw(*slot);
    pieceCount_ -= slot->pieces.size();
    slot->memory = {};
    if (collider <= UINT32_MAX - mostColliders) // a slot that has run out of handles is not used again
        slot->nextFree = std::exchange(firstFree_, collider % mostColliders);
    ++revision_;
    return true;
}

void World::addBody(WorldBody& body) {
    body.box = {};
    for (const Surface& capsule : body.capsules)
        body.box = body.box.with(capsule.box());
    bodies_.insert(body.box, &body);
}

} // namespace tendril::runtime::game
