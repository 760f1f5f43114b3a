#include "runtime/creature/shown_pose.h"

#include "runtime/animation/transitions.h"

namespace tendril::runtime::game {
namespace {

void mixInto(Anchor& to, const Anchor& from, float share) {
    to.position = mix(from.position, to.position, share);
    to.forward = mix(from.forward, to.forward, share).unitOr(to.forward);
    to.scale = mix(from.scale, to.scale, share);
}

/// Only what a pose is read from.
void mixInto(const State& to, const State& from, const Rig& rig, double share) {
    const auto floatShare = static_cast<float>(share);
    for (std::size_t index = 0; index < to.creatures.size(); ++index) {
        CreatureState& creature = to.creatures[index];
        const CreatureState& before = from.creatures[index];
        const Goal steered{{before.origin, from.performers[index].heading},
                           {creature.origin, to.performers[index].heading}};
        creature.origin = steered.at(share).position;
        to.performers[index].heading = steered.at(share).heading;
        creature.flip = mix(before.flip, creature.flip, floatShare);
        mixInto(creature.head, before.head, floatShare);
    }
    for (std::size_t index = 0; index < to.oscillators.size(); ++index)
        to.oscillators[index].phase = mix(from.oscillators[index].phase, to.oscillators[index].phase, share);
    for (std::size_t index = 0; index < to.props.size(); ++index) {
        PropState& prop = to.props[index];
        prop.position = mix(from.props[index].position, prop.position, share);
        prop.forward = mix(from.props[index].forward, prop.forward, floatShare).unitOr(prop.forward);
    }
    for (int limb = 0; limb < std::ssize(to.anchors); ++limb)
        if (!rig.isPassive(limb))
            mixInto(to.anchors[limb], from.anchors[limb], floatShare);
    std::ranges::transform(from.floats, to.floats, to.floats.begin(),
                           [floatShare](float before, float now) { return mix(before, now, floatShare); });
}

} // namespace

ShownPose::ShownPose(const Rig& rig, Arena& arena)
    : pose_{arena.take<Anchor>(rig.creatures.size()), arena.take<Anchor>(rig.limbs.size()),
            arena.take<Vec2f>(rig.header().posePoints)},
      origins_(arena.take<Placement>(rig.creatures.size())), squashes_(arena.take<float>(rig.creatures.size())),
      props_(arena.take<Transform>(rig.props.size())) {}

void ShownPose::find(const LoadedRig& rig, const Memory& memory, const Parameters& parameters, double share,
                     const std::optional<Vec2>& head) {
    const bool isBetween =
        share < 1 && std::ranges::all_of(memory.state.creatures, [](const auto& one) { return one.isCut == 0; });
    if (isBetween) {
        rig.between.copy(memory.state);
        mixInto(rig.between, memory.previous, rig.rig, share);
    }
    const State& state = isBetween ? rig.between : memory.state;
    readPose({&rig.rig, parameters, state}, pose_);
    blendTransitions(rig, memory, parameters, share, pose_);
    for (std::size_t index = 0; index < origins_.size(); ++index) {
        origins_[index] = {state.creatures[index].origin, state.performers[index].heading};
        squashes_[index] = squashAt(state.creatures[index].flip);
    }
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
    Transform own =
        runtime::transformOf(origin, viewOf(node.creature).anchorOf(node.limb),
                             {count > 0 ? &pose_.points[rig.limbs[node.limb].firstPoint].x : nullptr, count});
    own.position = squashed(node.creature, own.position);
    return own;
}

Vec2 ShownPose::squashed(int creature, const Vec2& place) const {
    const double middle = origins_[creature].position.x + pose_.heads[creature].position.x;
    const double share = std::max(squashes_[creature], leastSquash);
    return {share == 1 ? place.x : mix(middle, place.x, share), place.y};
}

} // namespace tendril::runtime::game
