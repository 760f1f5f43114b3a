#include "playback/live/draft.h"

#include "compile/rest_pose.h"
#include "runtime/format/blocks.h"
#include "runtime/format/tagged_tables.h"

namespace tendril::live {
namespace {

double reachOf(const Body& body) {
    const Pose pose = bindPoseOf(body);
    double reach = std::max(body.head.length, body.head.width) / 2;
    for (const Vec2f& point : pose.points)
        reach = std::max<double>(reach, point.norm());
    return reach;
}

game::SceneryPiece sceneryPieceOf(const runtime::Solid& solid) {
    using Piece = game::SceneryPiece;
    const runtime::Collider<float>& collider = solid.collider;
    Piece::Shape shape = collider.isFloor != 0 ? Piece::Floor : Piece::Capsule;
    if (solid.edge != runtime::Solid::Edge::None)
        shape = solid.edge == runtime::Solid::Edge::Open ? Piece::OpenEdge : Piece::ClosedEdge;
    return {solid.position, collider.axis, collider.halfLength, collider.radius, collider.friction, shape};
}

} // namespace

Draft draftOf(const CompiledRig& compiled, const Scenery& scenery, const std::vector<Prop>& props,
              const std::vector<const Take*>& takes) {
    const Creature& lead = compiled.source().creatures.front();
    Draft draft{{}, compiled, compiled.source(), takes};
    draft.rig.props = props;
    draft.summaries.push_back({1.0 / draft.rig.stepRate,
                               {{lead.x, lead.y}, lead.heading},
                               reachOf(compiled.bodies().front()),
                               countOf(draft.rig.controls)});
    draft.blockSizes.assign(game::Blocks::sizes.begin(), game::Blocks::sizes.end());
    if (scenery)
        std::ranges::transform(*scenery, std::back_inserter(draft.sceneryPieces), sceneryPieceOf);
    addProperties(draft);
    addNames(draft);
    return draft;
}

std::vector<std::byte> fileOf(const Draft& draft) {
    const auto writeTables = [&draft](runtime::TableWriter writer) {
        const auto write = [&writer](const char* tag, const auto& table) { writer.write(tag, table); };
        FlatRig::forEachTable(write, draft.compiled.definition());
        Draft::forEachTable(write, draft);
        return writer.size();
    };
    std::vector<std::byte> bytes(sizeof(game::FileHeader) + writeTables(runtime::TableWriter()));
    const std::span body = std::span(bytes).subspan(sizeof(game::FileHeader));
    writeTables(runtime::TableWriter(body.data()));
    const game::FileHeader header{.bytes = body.size(), .checksum = runtime::hashOf(body)};
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

} // namespace tendril::live
