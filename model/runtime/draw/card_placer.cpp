#include "runtime/draw/card_placer.h"

#include "runtime/draw/bends.h"

namespace tendril::runtime::game {
namespace {

/// A creature keeps a little of its width half-way through a flip.
constexpr float narrowest = 0.15F;

Vec2f times(const Vec2f& one, const Vec2f& other) {
    return {one.x * other.x, one.y * other.y};
}

float ratio(double size, double painted) {
    return painted > 0 ? static_cast<float>(size / painted) : 1;
}

} // namespace

Vec2f CardPlacer::sizeOf(const Card& card) const {
    if (card.node.limb >= 0) {
        const LimbTuning& tuning = channels_.parameters().tuningOf(card.node.limb);
        return {tuning.length, tuning.width};
    }
    const Piece& piece = rig_.tables.pieces[card.piece];
    return {piece.length < 0 ? card.size.x : static_cast<float>(channels_[piece.length]),
            piece.width < 0 ? card.size.y : static_cast<float>(channels_[piece.width])};
}

void CardPlacer::placeOn(const Anchor& anchor, const Card& card, const Vec2f& scale, std::span<Vec2f> positions) const {
    const Vec2f forward = anchor.forward * (anchor.scale.x * scale.x);
    const Vec2f left = anchor.forward.left() * (anchor.scale.y * scale.y * anchor.side);
    std::ranges::transform(card.vertices.of(rig_.tables.offsets), positions.begin(),
                           [&](const Vec2f& offset) { return anchor.position + forward * offset.x + left * offset.y; });
}

void CardPlacer::placeRibbon(const Card& card, const PoseView& view, float widthScale,
                             std::span<Vec2f> positions) const {
    const Limb& limb = rig_.rig.limbs[card.node.limb];
    const Anchor& anchor = view.limbs[card.node.limb];
    const std::span<const Vec2f> offsets = card.vertices.of(rig_.tables.offsets);
    const std::span<Rib> ribs = rig_.ribs.first(card.ribCount());
    placeRibs(view.points.subspan(limb.firstPoint, rig_.rig.parts[limb.part].points), limb.leg >= 0, anchor.forward,
              ribs);
    for (std::size_t rib = 0; rib < ribs.size(); ++rib)
        ribs[rib].radius = offsets[(rib + 1) * Card::columns].y * widthScale;
    findRibEnds(ribs);
    roundSharpBends(ribs);
    // A mirror image has its left column on the right.
    const int left = anchor.side > 0 ? Rib::Left : Rib::Right;
    Vec2f* position = positions.data();
    const auto addRow = [&](const Rib& rib, const Vec2f& beyond) {
        *position++ = rib.ends[left] + beyond;
        *position++ = rib.centre + beyond;
        *position++ = rib.ends[1 - left] + beyond;
    };
    addRow(ribs.front(), ribs.front().tangent * (offsets.front().x * widthScale));
    for (const Rib& rib : ribs)
        addRow(rib, {});
    addRow(ribs.back(), ribs.back().tangent * (offsets.back().x * widthScale));
}

Vec2f CardPlacer::rootShiftOf(const Card& card, const PoseView& view) const {
    if (card.node.limb < 0)
        return {};
    const LimbTuning& tuning = channels_.parameters().tuningOf(card.node.limb);
    const Vec2f moved = tuning.offset - rig_.parameters.tuningOf(card.node.limb).offset;
    if (moved == Vec2f{})
        return {};
    const Carrier& holder = card.carriers[1];
    Anchor parent = view.anchorOf(holder.limb);
    if (const std::span points = holder.points.of(view.points); !points.empty())
        parent = anchorAlong(PointsOf<const float>{&points.front().x, holder.points.count}, parent, tuning.along);
    return parent.rootAt(moved, rig_.rig.limbs[card.node.limb].flip).position - parent.position;
}

void CardPlacer::placeHeld(const Card& card, const PoseView& view, const Vec2f& scale,
                           std::span<Vec2f> positions) const {
    const auto& [own, parent] = card.carriers;
    std::ranges::fill(positions, Vec2f{});
    addCarried(parent, rig_.tables.influences, view, {1, 1}, positions, rig_.ribs);
    const Vec2f shift = rootShiftOf(card, view);
    if (scale == Vec2f{1, 1} && shift == Vec2f{})
        return;
    const Anchor& root = view.anchorOf(own.limb);
    const std::span points = own.points.of(view.points);
    const Vec2f axis = points.empty() ? root.forward : (points[1] - points[0]).unitOr(root.forward);
    const auto scaled = [&](const Vec2f& vector) {
        return times({vector.dot(axis), axis.cross(vector)}, scale).turned(axis);
    };
    for (Vec2f& position : positions)
        position = scaled(position);
    const Vec2f backToRoot = root.position - scaled(root.position - shift);
    for (const Influence& influence : parent.influences.of(rig_.tables.influences))
        positions[influence.vertex] += backToRoot * influence.weight;
}

void CardPlacer::placeEye(const Card& card, const Anchor& anchor, const Vec2f& centre,
                          std::span<Vec2f> positions) const {
    const Piece& piece = rig_.tables.pieces[card.piece];
    const auto growth = [this](int channel) {
        return channel < 0 ? 1.0 : ratio(channels_[channel], rig_.authored(channel));
    };
    EyeParameters eyes = channels_[piece.look].eyes;
    eyes.resizeEyes({growth(piece.length), growth(piece.width)});
    eyes.eyesClosed = std::max(eyes.eyesClosed, eyes.blinkAt(memory_.driver().age, 0));
    const double limp = channels_.parameters()[rig_.rig.creatures[card.node.creature].head].limp;
    const EyeDisc disc = discsOf(eyes, card.eyes, card.eye, centre, limp)[card.disc];
    placeOn(disc.mount.on(anchor), card, disc.size.as<float>() + Vec2f{2, 2} * card.rim, positions);
}

void CardPlacer::place(const Card& card, std::span<Vec2f> all) const {
    const std::span<Vec2f> positions = card.vertices.of(all);
    const Vec2f size = sizeOf(card);
    const Vec2f scale{ratio(size.x, card.size.x), ratio(size.y, card.size.y)};
    const Vec2f toGame = memory_.driver().space.scale.as<float>();
    if (card.node.creature < 0) {
        const Transform prop = pose_.transformOf(rig_.rig, card.node);
        placeOn({(prop.position - pose_.originOf(0).position).as<float>(), prop.forward.as<float>()}, card, scale,
                positions);
        for (Vec2f& position : positions)
            position = times(position, toGame);
        return;
    }
    const PoseView view = pose_.viewOf(card.node.creature);
    Anchor anchor = view.anchorOf(card.node.limb);
    const Piece& piece = rig_.tables.pieces[card.piece];
    const Vec2 pivot = channels_[piece.look].pivot;
    const Vec2f repivoted = times((piece.paintedPivot - pivot).as<float>(), size);
    switch (card.form) {
    case Card::Form::Figure:
        anchor.position = anchor.place(repivoted);
        placeOn(anchor, card, scale, positions);
        break;
    case Card::Form::Ribbon:
        placeRibbon(card, view, scale.y, positions);
        break;
    case Card::Form::Skin:
        if (size.y == 0) { // triangles along a curve would still leave slivers
            std::ranges::fill(positions, anchor.position);
            break;
        }
        placeHeld(card, view, scale, positions);
        addCarried(card.carriers[0], rig_.tables.influences, view, scale, positions, rig_.ribs);
        for (Vec2f& position : positions)
            position += anchor.place(repivoted) - anchor.position;
        break;
    case Card::Form::Eye:
        placeEye(card, anchor, -times(pivot.as<float>(), size), positions);
        break;
    }
    const Vec2f squash{std::max(pose_.squashOf(card.node.creature), narrowest), 1};
    const Vec2f origin = (pose_.originOf(card.node.creature).position - pose_.originOf(0).position).as<float>();
    const Vec2f shift = times(origin + view.head.position - times(view.head.position, squash), toGame);
    for (Vec2f& position : positions)
        position = shift + times(position, times(squash, toGame));
}

} // namespace tendril::runtime::game
