#include "motion/head.h"

#include "motion/legs.h"

namespace tendril {
namespace {

/// How quickly pace, lean and running follow the head, per second.
constexpr double effortRate = 6;

Anchor facingAnchor(const Creature& head, const CreatureState& state, double heading) {
    Anchor anchor;
    double degrees = head.facing == Facing::Rotate ? heading : head.heading;
    if (head.facing == Facing::Lean)
        degrees -= head.leanAngle * std::clamp(state.drift.x(), -1.0, 1.0);
    if (head.facing == Facing::Flip) {
        // It must turn well past the vertical, or going straight up would flicker.
        const float side = state.pose.head.side;
        anchor.side = direction(heading).x() * side < -0.15 ? -side : side;
        const double pitch = head.leanAngle * std::clamp(state.drift.y(), -1.0, 1.0);
        degrees = anchor.side > 0 ? pitch : 180 - pitch;
    }
    anchor.forward = direction(degrees + head.shiftAngle * anchor.side).cast<float>();
    return anchor;
}

Anchor headAnchor(const Creature& head, const CreatureState& state, double heading) {
    const Effort effort = state.effort();
    Anchor anchor = facingAnchor(head, state, heading);
    anchor.position = Vec2(head.shiftX, head.shiftY).cast<float>();
    if (head.sway != 0 || head.swayAngle != 0) {
        const double turns = state.headRhythm[Sway].phase;
        const double strength = effort.strength(head);
        anchor.position = anchor.place({0, static_cast<float>(head.sway * strength * sinTurns(turns))});
        anchor.forward = anchor.turn(direction(head.swayAngle * strength * cosTurns(turns)).cast<float>());
    }
    anchor.scale = pulseScale(head, state.headRhythm[Pulse].phase, effort);
    return anchor;
}

void advanceRhythms(const Body& body, CreatureState& state, double seconds) {
    const Effort effort = state.effort();
    advance(state.headRhythm, body.drives, effort.tempo(body.head), seconds);
    for (int index = 0; index < countOf(body.limbs); ++index)
        advance(state.rhythms[index], body.limbs[index].drives, effort.tempo(body.limbs[index].part), seconds);
}

void easeEffort(const Creature& head, CreatureState& state, const Vec2& moved, bool running, double seconds) {
    const double share = std::min(effortRate * seconds, 1.0);
    const Vec2 pace = moved / std::max({head.speed * seconds, moved.norm(), 1e-9});
    state.drift = mix(state.drift, pace, share);
    state.running = mix(state.running, running ? 1.0 : 0.0, share);
    for (double* value : {&state.drift.x(), &state.drift.y(), &state.running})
        if (std::abs(*value) < 1e-12)
            *value = 0;
}

/// Takes the chains along with the head as they are, so that a flip or a teleport does not whip them.
void carry(CreatureState& state, const Anchor& to) {
    const Anchor& from = state.pose.head;
    for (Vec2f& point : state.pose.points)
        point = to.position + to.turn(from.unturn(point - from.position));
    for (Vec2f& point : state.freePoints)
        point = to.position + to.turn(from.unturn(point - from.position));
    for (PointMemory& memory : state.memory)
        memory.velocity = to.turn(from.unturn(memory.velocity));
    ++state.pose.cuts;
}

/// Keeps things where they are in the world as the origin moves.
void leaveBehind(CreatureState& state, const Vec2f& moved) {
    for (std::vector<Vec2f>* points : {&state.pose.points, &state.freePoints})
        for (Vec2f& point : *points)
            point -= moved;
    for (FootState& foot : state.feet) {
        foot.liftedFrom -= moved;
        foot.home -= moved;
    }
}

} // namespace

Vec2f pulseScale(const Piece& figure, double turns, const Effort& effort) {
    if (figure.pulse == 0)
        return Vec2f::Ones();
    const auto squash = static_cast<float>(std::min(figure.pulse * effort.strength(figure), 0.9) * stroke(turns, 0.35));
    return {1 - squash, 1 + squash};
}

CreatureState restingCreature(const Body& body, const HeadSample& sample, double leadSeconds) {
    CreatureState state;
    state.memory.resize(body.pointCount);
    state.feet.resize(body.legCount);
    state.rhythms.resize(body.limbs.size());
    state.running = sample.running ? 1 : 0;
    state.heading = sample.heading;
    advanceRhythms(body, state, -leadSeconds);
    state.pose.owner = body.head.id;
    state.pose.origin = sample.position;
    state.pose.anchors.resize(body.limbs.size());
    state.pose.points.resize(body.pointCount, Vec2f::Zero());
    state.pose.feet.resize(body.legCount);
    return state;
}

bool moveHead(const Tick& tick, int creature) {
    const Body& body = tick.group.bodies[creature];
    const Creature& head = body.head;
    const HeadSample& sample = tick.cue.heads[creature];
    CreatureState& state = tick.state.creatures[creature];
    const Vec2 moved = sample.position - state.pose.origin;
    const auto isTeleport = [&head](const Vec2& jump) {
        return head.teleportDistance > 0 && jump.norm() > head.teleportDistance;
    };
    if (!tick.resting) {
        if (!isTeleport(moved))
            easeEffort(head, state, moved, sample.running, tick.seconds());
        advanceRhythms(body, state, tick.seconds());
        if (body.legCount > 0)
            advanceGait(body, state, isTeleport(moved) ? Vec2::Zero() : moved, sample.heading, tick.seconds());
    }

    Anchor anchor = headAnchor(head, state, sample.heading);
    if (body.legCount > 0)
        anchor = walkingHead(body, state, anchor, tick.collidersAround(sample.position));
    const bool cuts = !tick.resting && (anchor.side != state.pose.head.side ||
                                        isTeleport(moved + (anchor.position - state.ownHeadPosition).cast<double>()));
    if (cuts)
        carry(state, anchor);
    else
        leaveBehind(state, moved.cast<float>());
    state.pose.origin = sample.position;
    state.pose.head = anchor;
    state.ownHeadPosition = anchor.position;
    return cuts;
}

} // namespace tendril
