#include "motion/step.h"

namespace tendril {
namespace {

/// How quickly pace, lean and running follow the head, per second.
constexpr double effortRate = 6;

Effort effortOf(const CreatureState& state) {
    return {std::min(state.drift.norm(), 1.0), state.running};
}

Vec2f pulseScale(const Piece& figure, double turns, const Effort& effort) {
    if (figure.pulse == 0)
        return Vec2f::Ones();
    const auto squash = static_cast<float>(std::min(figure.pulse * effort.strength(figure), 0.9) * stroke(turns, 0.35));
    return {1 - squash, 1 + squash};
}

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
    const Effort effort = effortOf(state);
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

Anchor limbAnchor(const Body& body, const CreatureState& state, int index) {
    const Limb& limb = body.limbs[index];
    const Part& part = limb.part;
    const Rhythm& rhythm = state.rhythms[index];
    const Effort effort = effortOf(state);
    Anchor anchor = rootAnchor(body, state.pose, limb);
    double swing = 0;
    if (part.isChain()) {
        swing = part.wiggleAngle * sinTurns(rhythm[Wiggle].phase + limb.phase);
        if (part.flapAngle != 0)
            swing -= part.flapAngle * stroke(rhythm[Flap].phase + limb.phase, part.flapDownstroke);
    } else {
        anchor.scale = pulseScale(part, rhythm[Pulse].phase + limb.phase, effort);
    }
    anchor.forward = anchor.turn(direction(part.angle + swing * effort.strength(part)).cast<float>());
    return anchor;
}

Vec2f windOn(const Limb& limb, const Rig& rig, const Rhythm& rhythm) {
    if (rig.wind == 0)
        return Vec2f::Zero();
    const double delay = 0.1 * seededNumber(limb.part.seed, 100 + Gust);
    const double gust =
        0.65 * sinTurns(rhythm[Gust].phase + delay) + 0.35 * sinTurns(rhythm[SecondGust].phase + 3 * delay);
    return (direction(rig.windAngle) * rig.wind * (1 + rig.gust * gust)).cast<float>();
}

std::vector<Collider> collidersAround(const Vec2& origin, const Rig& rig, const std::vector<Vec2>& lastPlaces) {
    std::vector<Collider> colliders;
    for (int index = 0; index < countOf(rig.props); ++index) {
        if (const Prop& prop = rig.props[index]; prop.solid) {
            colliders.push_back(colliderOf(prop, origin));
            colliders.back().moved = (Vec2(prop.x, prop.y) - lastPlaces[index]).cast<float>();
        }
    }
    return colliders;
}

void poseLimbs(const Group& group, State& state, int creatureIndex, void (*moveChain)(const ChainStep&)) {
    const Body& body = group.bodies[creatureIndex];
    CreatureState& creature = state.creatures[creatureIndex];
    const std::vector<Collider> colliders = collidersAround(creature.pose.origin, group.rig, state.props);
    for (int index = 0; index < countOf(body.limbs); ++index) {
        const Limb& limb = body.limbs[index];
        creature.pose.anchors[index] = limbAnchor(body, creature, index);
        if (limb.part.isChain())
            moveChain({limb, creature.rhythms[index], effortOf(creature).strength(limb.part),
                       creature.pose.anchors[index], windOn(limb, group.rig, creature.headRhythm), colliders,
                       static_cast<float>(group.stepSeconds),
                       std::span(creature.pose.points).subspan(limb.firstPoint, limb.pointCount()),
                       std::span(creature.memory).subspan(limb.firstPoint, limb.pointCount())});
    }
}

void advanceRhythms(const Body& body, CreatureState& state, double seconds) {
    const Effort effort = effortOf(state);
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
    for (PointMemory& memory : state.memory)
        memory.velocity = to.turn(from.unturn(memory.velocity));
    ++state.pose.cuts;
}

void moveHead(const Body& body, CreatureState& state, const HeadSample& sample, double seconds) {
    const Creature& head = body.head;
    const Vec2 moved = sample.position - state.pose.origin;
    const auto isTeleport = [&head](const Vec2& jump) {
        return head.teleportDistance > 0 && jump.norm() > head.teleportDistance;
    };
    if (!isTeleport(moved))
        easeEffort(head, state, moved, sample.running, seconds);
    advanceRhythms(body, state, seconds);

    const Anchor anchor = headAnchor(head, state, sample.heading);
    if (anchor.side != state.pose.head.side ||
        isTeleport(moved + (anchor.position - state.pose.head.position).cast<double>())) {
        carry(state, anchor);
    } else {
        const Vec2f shift = moved.cast<float>();
        for (Vec2f& point : state.pose.points)
            point -= shift;
    }
    state.pose.origin = sample.position;
    state.pose.head = anchor;
}

void placeProps(const Rig& rig, State& state) {
    state.props.clear();
    for (const Prop& prop : rig.props)
        state.props.emplace_back(prop.x, prop.y);
}

} // namespace

Group::Group(Rig groupRig, double secondsPerStep) : rig(std::move(groupRig)), stepSeconds(secondsPerStep) {
    for (const Creature& creature : rig.creatures)
        bodies.push_back(compileBody(creature, rig, stepSeconds));
}

void Group::applyKeys(const KeyTracks& keys, const KeyTime& when) {
    const std::vector<Id> changed = tendril::applyKeys(keys, when, rig);
    for (int index = 0; index < countOf(bodies) && !changed.empty(); ++index)
        retune(bodies[index], rig.creatures[index], rig, stepSeconds, changed);
}

std::size_t State::byteSize() const {
    std::size_t bytes = sizeof(State) + props.size() * sizeof(Vec2);
    for (const CreatureState& creature : creatures)
        bytes += sizeof(CreatureState) + creature.memory.size() * (sizeof(PointMemory) + sizeof(Vec2f)) +
                 creature.rhythms.size() * (sizeof(Rhythm) + sizeof(Anchor));
    return bytes;
}

State restState(const Group& group, std::span<const HeadSample> heads, double leadSeconds) {
    State state;
    placeProps(group.rig, state);
    for (int index = 0; index < countOf(group.bodies); ++index) {
        const Body& body = group.bodies[index];
        CreatureState& creature = state.creatures.emplace_back();
        creature.memory.resize(body.pointCount);
        creature.rhythms.resize(body.limbs.size());
        creature.running = heads[index].running ? 1 : 0;
        advanceRhythms(body, creature, -leadSeconds);
        creature.pose.origin = heads[index].position;
        creature.pose.head = headAnchor(body.head, creature, heads[index].heading);
        creature.pose.anchors.resize(body.limbs.size());
        creature.pose.points.resize(body.pointCount, Vec2f::Zero());
        poseLimbs(group, state, index, restChain);
    }
    return state;
}

void step(const Group& group, State& state, std::span<const HeadSample> heads) {
    for (int index = 0; index < countOf(group.bodies); ++index) {
        moveHead(group.bodies[index], state.creatures[index], heads[index], group.stepSeconds);
        poseLimbs(group, state, index, stepChain);
    }
    placeProps(group.rig, state);
}

} // namespace tendril
