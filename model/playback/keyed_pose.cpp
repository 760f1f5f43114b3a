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

runtime::PoseLink mixLinks(const runtime::PoseLink& from, const runtime::PoseLink& to, double share) {
    return {static_cast<float>(mix<double>(from.turns, to.turns, share)),
            static_cast<float>(mix<double>(from.share, to.share, share))};
}

} // namespace

KeyedPose::KeyedPose(const Limb& limb, int index, int copy, const KeyTracks& keys)
    : limb_(index), poses_(keyedOrFixed(keys, limb.part, "pose", copy).track),
      weight_(keyedOrFixed(keys, limb.part, "poseWeight", copy)),
      delay_(keyedOrFixed(keys, limb.part, "poseDelay", copy)) {
    for (const Key& key : poses_.keys)
        links_.push_back(linksOf(limb.part.as<Chain>(), std::get<Curve>(key.value)));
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

runtime::PoseLink KeyedPose::linkAt(const KeySpan& span, int point) const {
    return mixLinks(links_[span.from][point], links_[span.to][point], span.share);
}

void KeyedPose::findLinks(std::vector<runtime::PoseLink>& links, const KeyTime& when) const {
    links.resize(links_.front().size());
    const double delay = delay_.at(when);
    KeySpan now{};
    KeySpan atStart{};
    for (int point = 1; point < countOf(links); ++point) {
        if (point == 1 || delay > 0) {
            const double late = delay * (point - 1) / std::max(countOf(links) - 2, 1);
            now = poses_.spanAt(when.time - late);
            atStart = when.towardStart > 0 ? poses_.spanAt(when.loopStart - late) : now;
        }
        links[point] = mixLinks(linkAt(now, point), linkAt(atStart, point), when.towardStart);
    }
}

void KeyedPose::apply(Solver& solver, const KeyTime& when) const {
    thread_local std::vector<runtime::PoseLink> links;
    findLinks(links, when);
    solver.setPose(limb_, links, static_cast<float>(weightAt(when)));
}

} // namespace tendril
