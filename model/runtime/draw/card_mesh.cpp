#include "runtime/draw/card_mesh.h"

#include <tuple>

namespace tendril::runtime::game {
namespace {

int nearestVariant(const Tables& tables, const Piece& piece, const Channels& channels) {
    const std::span<const double> values = piece.variants.of(tables.variantValues);
    int nearest = 0;
    double least = infinite;
    for (int variant = 0; variant < piece.variantCount(); ++variant) {
        double distance = 0;
        for (int index = 0; index < piece.painted.count; ++index)
            distance += values[index] * std::abs(channels[piece.painted.first + index] -
                                                 values[(variant + 1) * piece.painted.count + index]);
        nearest = distance < least ? variant : nearest;
        least = std::min(least, distance);
    }
    return nearest;
}

/// What multiplies the colours of a card's vertices.
ColourChannels sharesOf(const Card& card, const Piece& piece, const Channels& channels) {
    const LookChannels& look = channels[piece.look];
    const bool isIris = card.form == Card::Form::Eye && card.rim == 0 && card.disc != EyeDisc::Glint;
    const ColourChannels& iris = card.disc == EyeDisc::White ? look.eyeColour : look.pupilColour;
    ColourChannels shares{};
    for (std::size_t index = 0; index < shares.size(); ++index)
        shares[index] = (piece.paintedTint[index] > 0 ? look.tint[index] / piece.paintedTint[index] : 1) *
                        (isIris ? iris[index] / 255 : 1);
    shares[3] *= channels[piece.coat].opacity;
    return shares;
}

} // namespace

CardMesh::CardMesh(const Tables& tables, Arena& arena)
    : room_(arena.take<ShownCard>(tables.cards.size())), positions_(arena.take<Vec2f>(tables.offsets.size())),
      colors_(arena.take<Rgba>(tables.offsets.size())),
      indices_(arena.take<std::uint32_t>(3 * tables.triangles.size())) {}

void CardMesh::chooseCards(const LoadedRig& rig, const Channels& channels, bool onStage) {
    std::size_t count = 0;
    firstFlashed_ = 0;
    for (int index = 0; index < std::ssize(rig.tables.cards); ++index) {
        const Card& card = rig.tables.cards[index];
        const Piece& piece = rig.tables.pieces[card.piece];
        if ((piece.isScenery != 0 && !onStage) || card.variant != nearestVariant(rig.tables, piece, channels))
            continue;
        // A copy that is kept behind its parent, or in front, stays there.
        const bool isFree = card.order == rig.authored(channelOf(piece.look, offsetof(LookChannels, order)));
        const int order = isFree ? wholeWithin(channels[piece.look].order, INT32_MIN, INT32_MAX) : card.order;
        room_[count++] = {piece.layer, order, index, (piece.paintedPivot - channels[piece.look].pivot).as<float>()};
        firstFlashed_ = piece.layer < 0 ? card.vertices.end() : firstFlashed_;
    }
    std::ranges::sort(shown_ = room_.first(count), {},
                      [](const ShownCard& shown) { return std::tuple(shown.layer, shown.order, shown.card); });
}

void CardMesh::paint(const Tables& tables, const Channels& channels) {
    indexCount_ = 0;
    for (const ShownCard& shown : shown_) {
        const Card& card = tables.cards[shown.card];
        const ColourChannels shares = sharesOf(card, tables.pieces[card.piece], channels);
        for (int vertex = card.vertices.first; vertex < card.vertices.end(); ++vertex)
            for (std::size_t index = 0; index < shares.size(); ++index)
                colors_[vertex][index] =
                    static_cast<std::uint8_t>(wholeWithin(tables.colors[vertex][index] * shares[index] + 0.5, 0, 255));
        for (const Triangle& triangle : card.triangles.of(tables.triangles))
            for (const int corner : triangle)
                indices_[indexCount_++] = card.vertices.first + corner;
    }
}

tendril_mesh CardMesh::update(const LoadedRig& rig, const Memory& memory, const Channels& channels,
                              const ShownPose& pose) {
    const Driver& driver = memory.driver();
    if (revision_ != channels.revision()) {
        revision_ = channels.revision();
        chooseCards(rig, channels, driver.onStage != 0);
        paint(rig.tables, channels);
    }
    CardPlacer(rig, memory, channels, pose, positions_).place(shown_);

    const auto [x, y] = driver.space.toGame(pose.originOf(0).position);
    const ColourChannels flash =
        rig.tables.pieces.empty() ? ColourChannels() : channels[rig.tables.pieces[0].coat].flash;
    const auto share = [&flash](int index) { return static_cast<float>(flash[index] / 255); };
    return {.x = x,
            .y = y,
            .flash = {share(0), share(1), share(2), share(3)},
            .revision = revision_,
            .vertex_count = static_cast<std::int32_t>(positions_.size()),
            .index_count = indexCount_,
            .first_flashed = firstFlashed_,
            .positions = reinterpret_cast<const float*>(positions_.data()),
            .uvs = reinterpret_cast<const float*>(rig.tables.uvs.data()),
            .colors = reinterpret_cast<const std::uint8_t*>(colors_.data()),
            .indices = indices_.data()};
}

} // namespace tendril::runtime::game
