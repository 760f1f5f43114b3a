#include "base/numbers.h"
#include "take/shaping.h"
#include "views/viewport/handles/dragged_object.h"

namespace tendril {
namespace {

Vec2 placeOn(const PosedCreature& creature, int limb, int point) {
    return creature.pose.inWorld(creature.pose.pointsOf(creature.body->limbs[limb])[point]);
}

Handle lengthHandle(const Stage& stage, const ShownChain& shown, const Vec2& tip) {
    const DraggedObject dragged(stage, shown.id);
    const Vec2 way = shown.axis.turn(direction(shown.angles.back()).cast<float>()).cast<double>();
    const Vec2 grip = tip + way * 22 / stage.camera.pixelsPerUnit;
    return {Handle::Size, grip, Handle::tr("Set the length"),
            [dragged, way, grip, length = shown.spacing * countOf(shown.angles),
             spacing = std::max(dragged.number("spacing"), 1e-6)](const Vec2& world, bool snap) {
                return dragged.set(
                    {{"spacing", rounded(spacing * tidyLength(length + (world - grip).dot(way), snap) / length, 4)}});
            },
            tip};
}

} // namespace

std::function<Change(double degrees, bool snap)> chainTurner(const Stage& stage, const PosedCreature& creature,
                                                             int limb) {
    const ShownChain shown(creature, limb);
    if (!stage.session.document.isAnimating())
        return DraggedObject(stage, shown.id).turner("angle", shown.axis.side);
    return [&posing = stage.session.posing, shown](double degrees, bool snap) {
        std::vector<double> angles = shown.angles;
        for (double& angle : angles)
            angle += tidyAngle(degrees, snap) * shown.axis.side;
        return posing.reshape(shown, angles);
    };
}

Handle pullHandle(const Stage& stage, const PosedCreature& creature, int limb, int point) {
    const ShownChain shown(creature, limb);
    const Vec2 grip = placeOn(creature, limb, point);
    return {Handle::Bend, grip, Handle::tr("Pull it"),
            [&posing = stage.session.posing, shown, point](const Vec2& world, bool snap) {
                return posing.reshape(shown,
                                      pulledShape(shown.angles, point, shown.inShape(tidyPosition(world, snap))));
            }};
}

std::vector<Handle> chainHandles(const Stage& stage, const PosedCreature& creature, int limb) {
    constexpr double leastGap = 56; // pixels between handles, so that the first is mostly outside the gizmo
    const ShownChain shown(creature, limb);
    const int segments = countOf(shown.angles);
    const int spans = std::clamp(static_cast<int>(segments * shown.spacing * stage.camera.pixelsPerUnit / leastGap), 1,
                                 std::min(segments, 5));
    const auto pointOf = [&](int span) { return span * segments / spans; };
    std::vector<Handle> handles{lengthHandle(stage, shown, placeOn(creature, limb, segments))};
    for (int span = 1; span <= spans; ++span) {
        const Vec2 grip = placeOn(creature, limb, pointOf(span));
        handles.push_back({Handle::Bend, grip, Handle::tr("Bend it here"),
                           [&posing = stage.session.posing, shown, grip, from = pointOf(span - 1),
                            to = pointOf(span)](const Vec2& world, bool /*snap*/) {
                               const Vec2 toward =
                                   pointOfShape(shown.angles, to) + shown.inShape(world) - shown.inShape(grip);
                               return posing.reshape(shown, bentShape(shown.angles, from, to, toward));
                           }});
    }
    return handles;
}

} // namespace tendril
