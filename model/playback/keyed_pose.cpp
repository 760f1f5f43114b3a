#include "playback/keyed_pose.h"

#include "compile/flatten.h"
#include "rig/tables.h"

namespace tendril {
namespace {

KeyedNumber keyedOrFixed(const KeyTracks& keys, const Part& part, const char* key, int copy) {
    const Property<Part>* property = tableOf(part).find(key);
    const KeyTrack* found = keysFor(keys, part.id, key, copy);
    return {found ? *found : KeyTrack{part.id, key, {{0, property->get(part)}}}, property, -1};
}

} // namespace

KeyedPose::KeyedPose(const Limb& limb, int index, int copy, const KeyTracks& keys)
    : limb_(index), poses_(keyedOrFixed(keys, limb.part, "pose", copy).track),
      weight_(keyedOrFixed(keys, limb.part, "poseWeight", copy)),
      delay_(keyedOrFixed(keys, limb.part, "poseDelay", copy)) {
    for (const Key& key : poses_.keys)
        std::ranges::copy(linksOf(limb.part.as<Chain>(), std::get<Curve>(key.value)), std::back_inserter(links_));
}

std::vector<KeyedPose> KeyedPose::allOf(const CompiledRig& rig, const KeyTracks& keys) {
    std::vector<KeyedPose> all;
    int index = 0;
    for (const Body& body : rig.bodies()) {
        for (int copy = 0; const Limb& limb : body.limbs) {
            copy = limb.index > 0 && body.limbs[limb.index - 1].part.id == limb.part.id ? copy + 1 : 1;
            if (keysFor(keys, limb.part.id, "pose", copy) || keysFor(keys, limb.part.id, "poseWeight", copy))
                all.push_back({limb, index, copy, keys});
            ++index;
        }
    }
    return all;
}

void KeyedPose::apply(Solver& solver, const KeyTime& when) const {
    thread_local std::vector<runtime::PoseLink> links;
    links.resize(links_.size() / poses_.keys.size());
    runtime::forEachPosedLink<Key>(poses_.keys, links_, when, delay_.at(when),
                                   [](int point, const runtime::PoseLink& link) { links[point] = link; });
    solver.setPose(limb_, links, static_cast<float>(weight_.at(when)));
}

} // namespace tendril
