#include "playback/live/draft.h"

namespace tendril::live {

void addNames(Draft& draft) {
    const std::vector<Body>& bodies = draft.compiled.bodies();
    draft.sockets.push_back({draft.addText(bodies.front().head.name), {0}});
    for (int creature = 0, index = 0; creature < countOf(bodies); ++creature) {
        for (const Limb& limb : bodies[creature].limbs) {
            if (limb.visible && limb.pointCount() > 0)
                draft.shownLimbs.push_back(index);
            draft.sockets.push_back(
                {draft.addText(bodies[creature].head.name + '/' + limb.part.name), {creature, index++}});
        }
    }
    for (int creature = 1; creature < countOf(bodies); ++creature) {
        const Creature& head = bodies[creature].head;
        draft.sockets.push_back({draft.addText(head.name), {creature}});
        draft.targets.push_back({{{head.x, head.y}, head.heading}, draft.sockets.back().name, {creature}});
    }
    for (int index = 0; const Prop& prop : draft.compiled.source().props) {
        draft.sockets.push_back({draft.addText(prop.name), {.prop = index}});
        if (prop.parent == Id::None && draft.compiled.tables().props[index].isScenery == 0)
            draft.targets.push_back({{{prop.x, prop.y}}, draft.sockets.back().name, {.prop = index}});
        ++index;
    }
}

} // namespace tendril::live
