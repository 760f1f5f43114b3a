#pragma once

#include "runtime/animation/channels.h"
#include "runtime/creature/shown_pose.h"

namespace tendril::runtime::game {

/// Moves the vertices of cards to a pose: in the game's units, from the first creature's origin.
class CardPlacer {
public:
    CardPlacer(const LoadedRig& rig, const Memory& memory, const Channels& channels, const ShownPose& pose)
        : rig_(rig), memory_(memory), channels_(channels), pose_(pose) {}

    /// `all` has a position for every vertex of the mesh.
    void place(const Card& card, std::span<Vec2f> all) const;

private:
    Vec2f sizeOf(const Card& card) const;
    void placeOn(const Anchor& anchor, const Card& card, const Vec2f& scale, std::span<Vec2f> positions) const;
    void placeRibbon(const Card& card, const PoseView& view, float widthScale, std::span<Vec2f> positions) const;
    /// How far a limb's root is from where its authored offsets put it.
    Vec2f rootShiftOf(const Card& card, const PoseView& view) const;
    /// Sets `positions` to the parent's share in a skin. That is the skin's root, which moves with the place where its
    /// own limb starts, and grows and shrinks about it.
    void placeHeld(const Card& card, const PoseView& view, const Vec2f& scale, std::span<Vec2f> positions) const;
    void placeEye(const Card& card, const Anchor& anchor, const Vec2f& centre, std::span<Vec2f> positions) const;

    const LoadedRig& rig_;
    const Memory& memory_;
    const Channels& channels_;
    const ShownPose& pose_;
};

} // namespace tendril::runtime::game
