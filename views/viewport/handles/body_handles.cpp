#include "base/numbers.h"
#include "compile/rest_pose.h"
#include "views/viewport/handles/dragged_object.h"

namespace tendril {
namespace {

/// Where a creature stands in the world, and how high above that its handles must be to clear the gizmo.
struct Upright {
    Vec2 base;
    Vec2 up;
    double height;

    Upright(const Stage& stage, const PosedCreature& creature) {
        constexpr double clearOfGizmo = 96; // pixels
        const Creature& own = creature.body->head;
        const double feet = own.standHeight > 0 ? own.standHeight : undersideOf(*creature.body);
        const double depth = (own.baseDepth > 0 ? own.baseDepth : (own.walksOnGround() ? feet : 0)) * own.scale;
        up = direction(90 + own.lean);
        base = creature.pose.inWorld(creature.pose.head.position) - up * depth * (1 - own.squash);
        height = depth + std::max(0.6 * own.legLength() * own.scale, clearOfGizmo / stage.camera.pixelsPerUnit);
    }
};

Handle squashHandle(const DraggedObject& dragged, const Upright& body) {
    // The handle is off to one side, clear of the gizmo's arrow.
    const Vec2 foot = body.base + leftOf(body.up) * 0.3 * body.height;
    return {
        Handle::Size, foot + body.up * body.height * (1 - dragged.number("squash")), Handle::tr("Squash or stretch it"),
        [dragged, body](const Vec2& world, bool snap) {
            return dragged.set({{"squash", rounded(1 - (world - body.base).dot(body.up) / body.height, snap ? 1 : 3)}});
        },
        foot};
}

Handle leanHandle(const DraggedObject& dragged, const Upright& body) {
    return {Handle::Turn, body.base + body.up * 1.15 * body.height, Handle::tr("Lean it"),
            [dragged, body, lean = dragged.number("lean")](const Vec2& world, bool snap) {
                return dragged.set(
                    {{"lean", tidyAngle(lean + shortestTurn(lean + 90, degreesOf(world - body.base)), snap)}});
            },
            body.base};
}

Handle hitHandle(const DraggedObject& dragged, const Vec2& head) {
    constexpr double unitsPerSpeed = 0.25;
    return {Handle::Turn, head + direction(dragged.number("hitAngle")) * dragged.number("hit") * unitsPerSpeed,
            Handle::tr("Aim the hit"),
            [dragged, head](const Vec2& world, bool snap) {
                return dragged.set({{"hit", rounded((world - head).norm() / unitsPerSpeed, 1)},
                                    {"hitAngle", tidyAngle(degreesOf(world - head), snap)}});
            },
            head};
}

Handle jumpHandle(const DraggedObject& dragged, const Vec2& from) {
    return {Handle::Turn, from + Vec2(0, dragged.number("jump")), Handle::tr("Set the jump's height"),
            [dragged, from](const Vec2& world, bool snap) {
                return dragged.set({{"jump", tidyLength(world.y() - from.y(), snap)}});
            },
            from};
}

Handle jawHandle(const Stage& stage, const PosedCreature& creature, const Limb& jaw) {
    const Pose& pose = creature.pose;
    const Anchor& hinge = pose.anchors[jaw.index];
    const auto* figure = jaw.part.find<Figure>();
    const Vec2 root = pose.inWorld(hinge.position);
    const Vec2 tip = pose.inWorld(figure ? hinge.place(Vec2((0.5 - figure->pivotX) * figure->length, 0).cast<float>())
                                         : pose.pointsOf(jaw).back());
    return {Handle::Bend, tip, Handle::tr("Open the jaw"),
            [turn = jawTurner(stage, creature, jaw.index), root, tip](const Vec2& world, bool snap) {
                return turn(shortestTurn(degreesOf(tip - root), degreesOf(world - root)), snap);
            },
            root};
}

} // namespace

std::vector<Handle> bodyHandles(const Stage& stage, const PosedCreature& creature) {
    const Id id = creature.body->head.id;
    const DraggedObject dragged(stage, id);
    const Upright body(stage, creature);
    const Vec2 head = creature.pose.inWorld(creature.pose.head.position);
    std::vector handles{squashHandle(dragged, body), leanHandle(dragged, body)};
    if (stage.session.keying.keyState(id, "hit") == KeyState::OnKey)
        handles.push_back(hitHandle(dragged, head));
    if (stage.session.keying.keyState(id, "jump") == KeyState::OnKey)
        handles.push_back(jumpHandle(dragged, head + Vec2(0.3 * body.height, 0)));
    const std::vector<Limb>& limbs = creature.body->limbs;
    const auto jaw = std::ranges::find_if(limbs, [](const Limb& limb) {
        return limb.isDrawn() && limb.part.role == Role::Jaw && limb.part.openAngle != 0;
    });
    if (jaw != limbs.end())
        handles.push_back(jawHandle(stage, creature, *jaw));
    return handles;
}

std::function<Change(double degrees, bool snap)> jawTurner(const Stage& stage, const PosedCreature& creature,
                                                           int limb) {
    const DraggedObject dragged(stage, creature.body->head.id);
    const double wideOpen = creature.body->limbs[limb].part.openAngle * creature.pose.anchors[limb].side;
    return [dragged, wideOpen, start = dragged.number("jaw")](double degrees, bool snap) {
        return dragged.set(
            {{"jaw", std::max(rounded(start + degrees / wideOpen, snap ? 1 : 3), std::min(start, 0.0))}});
    };
}

Handle footHandle(const Stage& stage, const PosedCreature& creature, int limb) {
    const auto& [body, pose] = creature;
    const Limb& leg = body->limbs[limb];
    const Anchor& hip = pose.anchors[limb];
    const Vec2 rest = pose.inWorld(
        hip.position +
        hip.forward * static_cast<float>(leg.part.restLength() * leg.part.as<Leg>().footDistance) * hip.size);
    Anchor frame{.forward = pose.head.forward, .side = hip.side};
    if (const float ahead =
            std::abs(pose.head.forward.x()) > 0.3F ? std::copysign(1.0F, pose.head.forward.x()) : pose.head.side;
        body->head.walksOnGround())
        frame = {.forward = {ahead, 0}, .side = ahead};
    const DraggedObject dragged(stage, leg.part.id);
    return {Handle::Bend,
            pose.inWorld(pose.pointsOf(leg).back()),
            Handle::tr("Pose the foot. Double-click to let it walk again"),
            [dragged, rest, frame, size = hip.size](const Vec2& world, bool snap) {
                const Vec2 posed = tidyPosition(frame.unturn((world - rest).cast<float>()).cast<double>() / size, snap);
                return dragged.set({{"footForward", posed.x()}, {"footUp", posed.y()}});
            },
            pose.inWorld(hip.position),
            dragged.set({{"footForward", 0.0}, {"footUp", 0.0}})};
}

std::optional<Handle> cutHandle(const Stage& stage, const PosedCreature& creature, int limb) {
    const Part& part = creature.body->limbs[limb].part;
    if (!part.isChain() || !stage.session.document.isAnimating() ||
        stage.session.keying.keyState(part.id, "severed") != KeyState::OnKey)
        return std::nullopt;
    // The handle is beside the chain, because the chain's other handles lie on it.
    constexpr double aside = 26; // pixels
    const Anchor place = anchorAlong(*creature.body, creature.pose, limb, part.as<Chain>().severAt);
    const Vec2 cut = creature.pose.inWorld(place.position);
    const Vec2 offset = leftOf(place.forward).cast<double>() *
                        (part.as<Chain>().halfWidthAt(part.as<Chain>().severAt) + aside / stage.camera.pixelsPerUnit);
    return Handle{Handle::Turn, cut + offset, Handle::tr("Move the cut"),
                  [creature, limb, offset, dragged = DraggedObject(stage, part.id)](const Vec2& world, bool snap) {
                      const Vec2f wanted = (world - offset - creature.pose.origin).cast<float>();
                      return dragged.set(
                          {{"severAt", nearestAlong(*creature.body, creature.pose, limb, wanted, snap ? 10 : 50)}});
                  },
                  cut};
}

} // namespace tendril
