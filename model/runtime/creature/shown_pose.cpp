#include "runtime/creature/shown_pose.h"

#include "runtime/animation/transitions.h"
#include "runtime/maths/pairs.h"

namespace tendril::runtime::game {
namespace {

Anchor mixed(const Anchor& from, Anchor to, float share) {
    to.position = mix(from.position, to.position, share);
    to.forward = mix(from.forward, to.forward, share).unitOr(to.forward);
    to.scale = mix(from.scale, to.scale, share);
    return to;
}

/// A view of the state between two steps. The fields that a pose needs are mixed into `room`; the feet are `to`'s.
[[gnu::flatten]] State between(const State& from, const State& to, const Rig& rig, double share, State room) {
    const auto floatShare = static_cast<float>(share);
    for (std::size_t index = 0; index < to.creatures.size(); ++index) {
        CreatureState& creature = room.creatures[index] = to.creatures[index];
        const CreatureState& before = from.creatures[index];
        const Goal steered{{before.origin, from.performers[index].heading},
                           {creature.origin, to.performers[index].heading}};
        creature.origin = steered.at(share).position;
        room.performers[index].heading = steered.at(share).heading;
        creature.flip = mix(before.flip, creature.flip, floatShare);
        creature.head = mixed(before.head, creature.head, floatShare);
        if ((before.isActing | creature.isActing) != 0) {
            const Deformation& shape = before.deformation;
            creature.deformation.base = mix(shape.base, creature.deformation.base, floatShare);
            creature.deformation.height = mix(shape.height, creature.deformation.height, floatShare);
            creature.deformation.sunk = mix(shape.sunk, creature.deformation.sunk, floatShare);
            creature.isActing = 1;
        }
    }
    for (std::size_t index = 0; index < to.props.size(); ++index) {
        PropState& prop = room.props[index] = to.props[index];
        prop.position = mix(from.props[index].position, prop.position, share);
        prop.forward = mix(from.props[index].forward, prop.forward, floatShare).unitOr(prop.forward);
    }
    for (const Part& part : rig.parts) {
        if (part.kind == PartKind::Attachment || (part.kind == PartKind::Chain && part.role == Role::Wing)) {
            const int shown = part.firstOscillator + (part.kind == PartKind::Chain ? int{Flap} : int{Pulse});
            room.oscillators[shown].phase = mix(from.oscillators[shown].phase, to.oscillators[shown].phase, share);
        }
    }
    for (int limb = 0; limb < std::ssize(to.anchors); ++limb)
        if (!rig.isPassive(limb))
            room.anchors[limb] = mixed(from.anchors[limb], to.anchors[limb], floatShare);
    const auto mixFloats = [floatShare, before = from.floats.data(), now = to.floats.data(),
                            mixed = room.floats.data()]<typename Real>(Real, int index) {
        store(mixed + index, mix(runtime::load<Real>(before + index), runtime::load<Real>(now + index), floatShare));
    };
    forEachInLanes(static_cast<int>(to.floats.size()), mixFloats);
    room.feet = to.feet;
    return room;
}

} // namespace

ShownPose::ShownPose(const Rig& rig, Arena& arena)
    : pose_{arena.take<ShownAnchor>(rig.creatures.size()), arena.take<ShownAnchor>(rig.limbs.size()),
            arena.take<Vec2f>(rig.header().posePoints)},
      origins_(arena.take<SteeredPlace>(rig.creatures.size())), props_(arena.take<Transform>(rig.props.size())) {}

void ShownPose::find(const LoadedRig& rig, const Memory& memory, const Parameters& parameters, double share,
                     const std::optional<Vec2>& head, bool blends) {
    const bool isBetween =
        share < 1 &&
        std::ranges::all_of(memory.state.creatures, [](const auto& one) { return one.isDiscontinuous == 0; });
    const State state =
        isBetween ? between(memory.previous, memory.state, rig.rig, share, rig.between) : State(memory.state);
    readPose({&rig.rig, parameters, state}, pose_);
    if (blends)
        blendTransitions(rig, memory, parameters, share, pose_);
    for (std::size_t index = 0; index < origins_.size(); ++index)
        origins_[index] = {state.creatures[index].origin, state.performers[index].heading};
    const Vec2 lag = head ? *head - origins_.front().position : Vec2();
    origins_.front().position += lag;
    for (std::size_t index = 0; index < props_.size(); ++index) {
        const PropState& prop = state.props[index];
        const bool isCarried = prop.held == PropState::Now || rig.rig.props[index].parent.creature == 0;
        props_[index] = {prop.position + (isCarried ? lag : Vec2()), prop.forward.as<double>()};
    }
}

Transform ShownPose::transformOf(const Rig& rig, const Node& node) const {
    if (node.creature < 0)
        return node.prop < 0 ? Transform() : props_[node.prop];
    const Vec2& origin = origins_[node.creature].position;
    const int count = node.limb < 0 ? 0 : rig.partOf(node.limb).points;
    return runtime::transformOf(origin, viewOf(node.creature).anchorOf(node.limb),
                                {count > 0 ? &pose_.points[rig.limbs[node.limb].firstPoint].x : nullptr, count});
}

} // namespace tendril::runtime::game
