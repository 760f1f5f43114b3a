#pragma once

#include "rig/part.h"

namespace tendril {

enum class Steering { Pointer, Keys, Direct };
enum class Facing { Rotate, Upright, Lean, Flip };

/// A head, how it steers, and a tree of parts. Its Piece is the head.
struct Creature : Piece {
    std::vector<Part> parts; ///< in drawing order where their `order` is equal

    Steering steering = Steering::Pointer;
    double speed = 5;
    double turnRate = 8;
    double acceleration = 20;
    double drag = 2;
    double runMultiplier = 2;

    double x = 0;
    double y = 0;
    double heading = 0;
    double shiftX = 0;
    double shiftY = 0;
    double shiftAngle = 0;

    Facing facing = Facing::Rotate;
    double leanAngle = 25;
    double teleportDistance = 0;
    double sway = 0;
    double swayAngle = 0;
    double swayRate = 1;

    bool showHead = true;

    bool operator==(const Creature&) const = default;
};

enum class PropShape { Circle, Capsule, Floor };

/// A thing in the scene that is no creature.
struct Prop {
    Id id = Id::None;
    std::string name;
    bool hidden = false;

    PropShape shape = PropShape::Circle;
    double x = 0;
    double y = 0;
    double angle = 0;
    double radius = 0.8;
    double length = 3;
    bool solid = true;
    double friction = 0.3;
    Color color{104, 116, 140};
    bool exported = true;

    Vec2 position() const { return {x, y}; }
    void moveTo(const Vec2& place) {
        x = place.x();
        y = place.y();
    }
    bool operator==(const Prop&) const = default;
};

/// Everything that a take is played on.
struct Rig {
    std::vector<Creature> creatures; ///< drawn first to last
    std::vector<Prop> props;

    int stepRate = 60;
    double frameRate = 30;
    double wind = 0;
    double windAngle = 0;
    double gust = 0.5;
    double gustRate = 0.4;

    bool operator==(const Rig&) const = default;
};

/// The creature that is, or holds the part, `id`; or null.
template <typename AnyRig>
auto* creatureOf(AnyRig& rig, Id id) {
    const auto found = std::ranges::find_if(
        rig.creatures, [id](const Creature& creature) { return creature.id == id || withId(creature.parts, id); });
    return found == rig.creatures.end() ? nullptr : &*found;
}

template <typename AnyRig>
auto* partOf(AnyRig& rig, Id id) {
    auto* creature = creatureOf(rig, id);
    return creature ? withId(creature->parts, id) : nullptr;
}

/// Calls `visit` with the settings, creature, part or prop that `id` names. False where there is none.
template <typename AnyRig, typename Visitor>
bool visitRigObject(AnyRig& rig, Id id, const Visitor& visit) {
    if (id == Id::Project)
        visit(rig);
    else if (auto* creature = withId(rig.creatures, id))
        visit(*creature);
    else if (auto* part = partOf(rig, id))
        visit(*part);
    else if (auto* prop = withId(rig.props, id))
        visit(*prop);
    else
        return false;
    return true;
}

/// Calls `visit` with every head and part.
template <typename AnyRig, typename Visitor>
void forEachPiece(AnyRig& rig, const Visitor& visit) {
    for (auto& creature : rig.creatures) {
        visit(creature);
        for (auto& part : creature.parts)
            visit(part);
    }
}

} // namespace tendril
