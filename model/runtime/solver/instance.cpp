#include "runtime/solver/instance.h"

namespace tendril::runtime {

Transform transformOf(const Vec2& origin, const Anchor& anchor, PointsOf<const float> points) {
    if (points.count == 0)
        return {origin + anchor.position.as<double>(), anchor.forward.as<double>(), anchor.side};
    const Anchor tip = anchorAlong(points, anchor, 1);
    return {origin + tip.position.as<double>(), -tip.forward.as<double>(), tip.side};
}

Transform Instance::transformOf(const Node& node) const {
    if (node.prop >= 0)
        return {state.props[node.prop].position, state.props[node.prop].forward.as<double>()};
    const CreatureState& creature = state.creatures[node.creature];
    if (node.limb < 0)
        return runtime::transformOf(creature.origin, creature.head);
    return runtime::transformOf(creature.origin, state.anchors[node.limb],
                                rig->partOf(node.limb).points > 0 ? pointsOf(node.limb).readOnly()
                                                                  : PointsOf<const float>());
}

Solid solidOf(PropShape shape, const PropParameters& prop, const Vec2& position, const Vec2f& forward,
              const GroundEdge* edge) {
    Solid solid{position,
                {.axis = forward,
                 .halfLength = shape == PropShape::Capsule ? static_cast<float>(prop.length / 2) : 0,
                 .radius = static_cast<float>(prop.radius),
                 .isFloor = shape == PropShape::Floor ? 1.0F : 0.0F,
                 .friction = static_cast<float>(prop.friction),
                 .isSwept = shape == PropShape::Floor ? 0.0F : 1.0F}};
    if (edge) {
        solid.position += edge->centre.turned(forward.as<double>());
        solid.collider.axis = edge->axis.turned(forward);
        solid.collider.halfLength = edge->halfLength;
        solid.edge = edge->isClosed != 0 ? Solid::Edge::Closed : Solid::Edge::Open;
    }
    return solid;
}

Solid Instance::solidOf(int prop, const GroundEdge* edge) const {
    const PropState& placed = state.props[prop];
    Solid solid = runtime::solidOf(rig->props[prop].shape, parameters[rig->props[prop].parameters], placed.position,
                                   placed.forward, edge);
    solid.collider.moved = placed.moved.as<float>();
    return solid;
}

bool isUnderground(const Instance& instance, const Vec2& origin, const Vec2f& place) {
    // Tops less undersides, straight above it. The ray leans a little, so that it misses corners at round numbers.
    constexpr Vec2f ray{0.0137F, 1};
    int winding = 0;
    instance.forEachSolid([&](const Solid& solid, int /*prop*/) {
        if (solid.edge != Solid::Edge::Closed)
            return;
        const Collider<float> edge = solid.seenFrom(origin);
        const float facing = edge.axis.cross(ray);
        const Vec2f offset = edge.centre - place;
        if (std::abs(offset.cross(ray)) < edge.halfLength * std::abs(facing) && edge.axis.cross(offset) * facing > 0)
            winding += facing > 0 ? 1 : -1;
    });
    return winding > 0;
}

} // namespace tendril::runtime
