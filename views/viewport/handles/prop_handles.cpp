#include "views/viewport/handles/dragged_object.h"

namespace tendril {
namespace {

/// The directions that the prop's position and angle are measured in.
Anchor parentFrame(const Stage& stage, const Prop& prop) {
    Anchor parent;
    if (const PosedCreature* creature = stage.creatureHolding(prop.parent)) {
        const runtime::Transform carried =
            transformOf(*creature->body, creature->pose, stage.limbOf(*creature, prop.parent));
        parent = {Vec2f::Zero(), fromRuntime(carried.forward.as<float>()), Vec2f::Ones(),
                  static_cast<float>(carried.side)};
    } else if (const Prop* carrier = withId(stage.frame.props, prop.parent)) {
        parent.forward = direction(carrier->angle).cast<float>();
    }
    return parent;
}

Handle propMover(const Stage& stage, const Prop& prop) {
    const DraggedObject dragged(stage, prop.id);
    const Take* take = stage.session.playback.shownTake();
    if (take && withId(take->tracks, prop.id))
        return dragged.pathOffset(prop.position());
    return {Handle::Move, prop.position(), Handle::tr("Move the prop"),
            dragged.mover("x", "y", prop.position(), parentFrame(stage, prop))};
}

} // namespace

Transformable transformableProp(const Stage& stage, const Prop& prop) {
    const DraggedObject dragged(stage, prop.id);
    Transformable made{propMover(stage, prop), dragged.turner("angle", parentFrame(stage, prop).side)};
    if (prop.isGround())
        made.scale = [dragged, points = prop.points](double factor) {
            Polygon scaled = points;
            for (Vec2& corner : scaled)
                corner = tidyPosition(corner * factor, false);
            return dragged.set({{"points", scaled}});
        };
    else if (!prop.isTarget())
        made.scale =
            dragged.scaler(prop.shape == PropShape::Circle ? std::vector{"radius"} : std::vector{"radius", "length"});
    return made;
}

std::vector<Handle> propHandles(const Stage& stage, const Prop& prop) {
    const DraggedObject dragged(stage, prop.id);
    const Vec2 centre = prop.position();
    const Vec2 axis = direction(prop.angle);
    std::vector<Handle> handles;
    if (prop.isTarget() || prop.shape == PropShape::Floor)
        return handles;
    if (prop.isGround()) {
        addCornerHandles(handles, prop.points,
                         {[dragged](const Polygon& corners) { return dragged.set({{"points", corners}}); },
                          [centre, axis](const Vec2& corner) -> Vec2 { return centre + turned(corner, axis); },
                          [centre, back = direction(-prop.angle)](const Vec2& world, bool snap) {
                              return tidyPosition(turned<Vec2>(world - centre, back), snap);
                          },
                          prop.isClosedGround()});
        return handles;
    }
    handles.push_back({Handle::Size, centre + leftOf(axis) * prop.radius, Handle::tr("Set the radius"),
                       [dragged, centre](const Vec2& world, bool snap) {
                           return dragged.set({{"radius", tidyLength((world - centre).norm(), snap)}});
                       }});
    if (prop.shape == PropShape::Capsule)
        handles.push_back({Handle::Turn, centre + axis * prop.length / 2, Handle::tr("Move the end"),
                           [dragged, centre, parent = parentFrame(stage, prop)](const Vec2& world, bool snap) {
                               const Vec2 local = parent.unturn((world - centre).cast<float>()).cast<double>();
                               return dragged.set({{"angle", tidyAngle(degreesOf(local), snap)},
                                                   {"length", tidyLength(2 * (world - centre).norm(), snap)}});
                           },
                           centre});
    return handles;
}

} // namespace tendril
