#include "project/renumbering.h"

namespace tendril {

std::vector<Id> Renumbering::addParts(Creature& creature, const std::vector<Part>& parts, Id root) {
    std::vector<Id> tops;
    for (Part part : parts) {
        const bool isTop = !withId(parts, part.parent);
        part.parent = isTop ? root : newIds_.at(part.parent);
        part.id = renew(part.id);
        part.name = uniqueName(creature.parts, part.name);
        if (isTop)
            tops.push_back(part.id);
        creature.parts.push_back(std::move(part));
    }
    return tops;
}

Id Renumbering::addControl(Rig& rig, Control control) {
    control.id = renew(control.id);
    control.name = uniqueName(rig.controls, control.name);
    return rig.controls.emplace_back(std::move(control)).id;
}

void Renumbering::copyKeys(Project& project, const std::function<bool(const KeyTrack&)>& skip) {
    for (Take& take : project.takes) {
        for (KeyTrack keys : take.lockedRig ? KeyTracks() : take.keys) {
            if (newIds_.contains(keys.object) && !(skip && skip(keys))) {
                keys.object = newIds_.at(keys.object);
                take.keys.push_back(std::move(keys));
            }
        }
    }
    newIds_.clear();
}

} // namespace tendril
