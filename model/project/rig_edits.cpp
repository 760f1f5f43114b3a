#include "project/rig_edits.h"

#include "rig/copies.h"
#include "rig/limits.h"
#include "rig/value_text.h"

#include <array>
#include <map>

namespace tendril {
namespace {

bool contains(const std::vector<Id>& ids, Id id) {
    return std::ranges::count(ids, id) > 0;
}

/// Hands out new ids, and remembers which old one each stands for.
class Renumbering {
public:
    explicit Renumbering(const Project& project) : next_(project.freeId()) {}

    Id renew(Id old) { return newIds_[old] = std::exchange(next_, nextAfter(next_)); }

    /// Adds parts, parents first, under new ids. Those whose parent is not among them go on `root`, and are returned.
    std::vector<Id> addParts(Creature& creature, const std::vector<Part>& parts, Id root) {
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

    /// Gives the new objects the keys of the old ones, but for properties that `skip` names.
    void copyKeys(Project& project, const std::function<bool(const KeyTrack&)>& skip = {}) {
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

private:
    Id next_;
    std::map<Id, Id> newIds_;
};

std::vector<Part> partsUnder(const Creature& creature, Id root) {
    std::vector<Part> parts;
    for (const Part* part : subtreeOf(creature, root))
        parts.push_back(*part);
    return parts;
}

std::vector<Id> graftWith(Renumbering& numbers, Project& project, const Cutting& cutting, Id target) {
    std::vector<Id> added;
    for (const Creature& source : cutting.rig.creatures) {
        if (Creature* host = creatureOf(project.rig, target); host && cutting.partsOnly) {
            added = numbers.addParts(*host, partsUnder(source, Id::None), target == host->id ? Id::None : target);
            continue;
        }
        Creature creature = source;
        creature.parts.clear();
        creature.id = numbers.renew(source.id);
        creature.name = uniqueName(project.rig.creatures, source.name);
        while (std::ranges::any_of(project.rig.creatures, [&](const Creature& other) {
            return other.x == creature.x && other.y == creature.y;
        }))
            creature.y -= 3;
        numbers.addParts(creature, partsUnder(source, Id::None), Id::None);
        added.push_back(creature.id);
        project.rig.creatures.push_back(std::move(creature));
    }
    for (Prop prop : cutting.rig.props) {
        prop.id = numbers.renew(prop.id);
        prop.name = uniqueName(project.rig.props, prop.name);
        added.push_back(prop.id);
        project.rig.props.push_back(std::move(prop));
    }
    return added;
}

/// Whether the part is rooted, however deeply, on one of `ids`.
bool descendsFrom(const Creature& creature, const Part& part, const std::vector<Id>& ids) {
    for (const Part* above = withId(creature.parts, part.parent); above; above = withId(creature.parts, above->parent))
        if (contains(ids, above->id))
            return true;
    return contains(ids, creature.id);
}

template <typename Object, typename IsSibling>
void moveAmong(std::vector<Object>& objects, Id id, int by, const IsSibling& isSibling) {
    const Object* object = withId(objects, id);
    if (!object)
        return;
    const int way = by < 0 ? -1 : 1;
    int index = static_cast<int>(object - objects.data());
    for (int other = index + way; by != 0 && other >= 0 && other < countOf(objects); other += way) {
        if (isSibling(objects[other])) {
            std::swap(objects[std::exchange(index, other)], objects[other]);
            by -= way;
        }
    }
}

Part newChain(const Creature& creature, const Part* parent) {
    Part chain = defaultPart(PartKind::Chain);

    chain.points = parent ? 10 : 22;
    chain.spacing = 0.16;
    chain.trailSpeed = 1200;
    chain.smoothTime = 0.015;
    chain.width = 0.3;
    chain.wiggleSpeed = 5;
    // Alternating sides, so that each new one can be seen.
    const int siblings = static_cast<int>(std::ranges::count_if(creature.parts, [parent](const Part& part) {
        return part.isChain() && part.parent == (parent ? parent->id : Id::None);
    }));
    const int fromBehind = siblings == 0 && !parent ? 0 : std::array{50, 80, 30, 105}[(siblings + 1) / 2 % 4];
    chain.angle = siblings % 2 == 0 ? 180 + fromBehind : 180 - fromBehind;
    chain.phase = siblings * 70 % 360;
    return chain;
}

/// A pair, behind the body, that is long enough for the creature's stride and clear of its other legs.
void fitLeg(Part& leg, const Creature& creature, const Part* parent) {
    const auto pairs = static_cast<double>(std::ranges::count_if(
        creature.parts, [&leg](const Part& part) { return part.isLeg() && part.parent == leg.parent; }));
    leg.mirror = true;
    leg.order = std::max((parent ? parent->order : creature.order) - 1, limits::lowestOrder);
    leg.length = rounded(std::max(creature.stride, 0.6), 2);
    leg.angle = creature.legView == LegView::Side ? (parent && parent->isChain() ? 270 : 270 - creature.heading) : 90;
    if (parent && parent->isChain())
        leg.along = rounded(std::min(0.12 + 0.22 * pairs, 1.0), 2);
    else
        leg.offsetX = -0.3 * pairs;
}

const Piece& firstPainted(const Creature& creature) {
    const auto part = std::ranges::find_if_not(creature.parts, &Part::isSocket);
    return part == creature.parts.end() ? static_cast<const Piece&>(creature) : *part;
}

void paintLike(Piece& piece, const Piece& model) {
    piece.gradient = model.gradient;
    piece.shading = model.shading;
    piece.outlineWidth = model.outlineWidth;
    piece.outlineColor = model.outlineColor;
}

} // namespace

Id addCreature(Project& project) {
    Creature creature;
    creature.name = "Creature";
    creature.gradient.stops.resize(1);
    creature.width = 0.7;
    creature.eyes = 2;
    creature.shading = 0.5;
    creature.teleportDistance = 3;
    Cutting cutting;
    cutting.rig.creatures = {creature};
    const Id id = graft(project, cutting, Id::None).front();
    partOf(project.rig, addPart(project, id, PartKind::Chain))->gradient = Piece().gradient;
    return id;
}

Id addPart(Project& project, Id parent, PartKind kind) {
    Creature& creature = *creatureOf(project.rig, parent);
    const Part* parentPart = withId(creature.parts, parent);
    Part part = kind == PartKind::Chain ? newChain(creature, parentPart) : defaultPart(kind);
    if (!part.isSocket())
        paintLike(part, parentPart ? *parentPart : firstPainted(creature));
    part.id = project.freeId();
    part.name =
        uniqueName(creature.parts, std::array{"Tentacle", "Attachment", "Socket", "Leg"}[static_cast<int>(kind)]);
    part.parent = parentPart ? parent : Id::None;
    part.along = parentPart && parentPart->hasPoints() ? (part.isSocket() || parentPart->isLeg() ? 1 : 0.5) : 0;
    if (part.isLeg())
        fitLeg(part, creature, parentPart);
    if (kind == PartKind::Attachment) {
        part.order = std::min((parentPart ? parentPart->order : creature.order) + 1, limits::highestOrder);
        part.tint = {255, 225, 170};
    }
    creature.parts.push_back(part);
    return part.id;
}

Id addProp(Project& project, PropShape shape, const Vec2& position) {
    Prop prop;
    prop.id = project.freeId();
    prop.shape = shape;
    prop.name =
        uniqueName(project.rig.props, std::array{"Circle", "Capsule", "Floor", "Target"}[static_cast<int>(shape)]);
    prop.x = rounded(position.x(), 1);
    prop.y = rounded(position.y(), 1);
    if (shape != PropShape::Circle)
        prop.radius = 0.4;
    prop.exported = !prop.isTarget();
    if (shape == PropShape::Floor)
        prop.length = 30;
    project.rig.props.push_back(prop);
    return prop.id;
}

Cutting takeCutting(const Project& project, const std::vector<Id>& ids) {
    Cutting cutting;
    Creature carrier;
    for (const Creature& creature : project.rig.creatures) {
        if (contains(ids, creature.id))
            cutting.rig.creatures.push_back(creature);
        for (const Part& part : creature.parts) {
            if (!contains(ids, part.id) || descendsFrom(creature, part, ids))
                continue;
            carrier.id = creature.id;
            carrier.name = creature.name;
            for (Part copy : partsUnder(creature, part.id)) {
                copy.parent = copy.id == part.id ? Id::None : copy.parent;
                copy.name = uniqueName(carrier.parts, copy.name);
                carrier.parts.push_back(std::move(copy));
            }
        }
    }
    cutting.partsOnly = cutting.rig.creatures.empty() && !carrier.parts.empty();
    if (cutting.partsOnly)
        cutting.rig.creatures.push_back(std::move(carrier));
    std::ranges::copy_if(project.rig.props, std::back_inserter(cutting.rig.props),
                         [&ids](const Prop& prop) { return contains(ids, prop.id); });
    for (Prop& prop : cutting.rig.props)
        prop.parent = Id::None;
    return cutting;
}

std::vector<Id> graft(Project& project, const Cutting& cutting, Id target) {
    Renumbering numbers(project);
    return graftWith(numbers, project, cutting, target);
}

std::vector<Id> duplicateObjects(Project& project, const std::vector<Id>& ids) {
    std::vector<Id> added;
    for (const Id id : ids) {
        Id target = Id::None;
        if (const Part* part = partOf(project.rig, id)) {
            const Creature& creature = *creatureOf(project.rig, id);
            if (descendsFrom(creature, *part, ids))
                continue;
            target = part->parent == Id::None ? creature.id : part->parent;
        }
        Renumbering numbers(project);
        std::ranges::copy(graftWith(numbers, project, takeCutting(project, {id}), target), std::back_inserter(added));
        if (const Prop* prop = withId(project.rig.props, id))
            project.rig.props.back().parent = prop->parent;
        if (const Control* original = withId(project.rig.controls, id)) {
            Control control = *original;
            control.name = uniqueName(project.rig.controls, control.name);
            added.push_back(control.id = numbers.renew(id));
            project.rig.controls.push_back(control);
        }
        numbers.copyKeys(project);
    }
    return added;
}

void removeObjects(Project& project, const std::vector<Id>& ids) {
    const auto isNamed = [&ids](const auto& object) { return contains(ids, object.id); };
    Rig& rig = project.rig;
    std::erase_if(rig.creatures, isNamed);
    std::erase_if(rig.props, isNamed);
    std::erase_if(rig.controls, isNamed);
    std::erase_if(project.takes, isNamed);
    for (Creature& creature : rig.creatures) {
        const Creature before = creature;
        std::erase_if(creature.parts,
                      [&](const Part& part) { return isNamed(part) || descendsFrom(before, part, ids); });
    }
    dropLooseEnds(project);
}

void reorder(Project& project, Id id, int by) {
    const auto always = [](const auto&) { return true; };
    moveAmong(project.rig.creatures, id, by, always);
    moveAmong(project.rig.props, id, by, always);
    moveAmong(project.rig.controls, id, by, always);
    moveAmong(project.takes, id, by, always);
    if (const Part* part = partOf(project.rig, id))
        moveAmong(creatureOf(project.rig, id)->parts, id, by,
                  [parent = part->parent](const Part& other) { return other.parent == parent; });
}

std::vector<Id> breakApart(Project& project, Id id) {
    const Creature before = *creatureOf(project.rig, id);
    const Part& original = *withId(before.parts, id);
    std::vector<Part> parts = partsUnder(before, id);
    Creature& creature = *creatureOf(project.rig, id);
    const auto place = std::ranges::find(creature.parts, id, &Part::id) - creature.parts.begin();
    const auto oldCount = countOf(creature.parts);
    Renumbering numbers(project);
    std::vector<Id> added;
    for (int twin = 0; twin < (original.mirror ? 2 : 1); ++twin) {
        for (int index = 0; index < original.copies; ++index) {
            const std::string name = original.name + '_' + std::to_string(added.size() + 1);
            parts.front() = resolveCopy(before, {static_cast<int>(place), -1, index, twin == 1, name});
            added.push_back(numbers.addParts(creature, parts, original.parent).front());
            // Keys on a value that the spread has changed would pull every copy back to the same one.
            numbers.copyKeys(project, [&](const KeyTrack& keys) {
                const auto* property = tableOf(original).find(keys.property);
                return keys.object == id && property->get(original) != property->get(parts.front());
            });
        }
    }
    std::rotate(creature.parts.begin() + place, creature.parts.begin() + oldCount, creature.parts.end());
    for (Control& control : project.rig.controls)
        if (control.subject == id)
            control.subject = added[std::clamp(std::exchange(control.copy, 0), 1, countOf(added)) - 1];
    removeObjects(project, {id});
    return added;
}

} // namespace tendril
