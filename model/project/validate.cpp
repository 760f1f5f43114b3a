#include "project/validate.h"

#include "rig/copies.h"
#include "rig/limits.h"
#include "rig/step_order.h"

#include <map>
#include <set>

namespace tendril {
namespace {

/// Thrown and caught within this file, so that each check can be one line.
struct Invalid {
    std::string reason;
};

void require(bool holds, const std::string& reason) {
    if (!holds)
        throw Invalid{reason};
}

/// Edits that work values out, such as breaking copies apart, must not make a project that cannot be read again.
template <typename Object>
void checkValues(const Object& object) {
    for (const Property<Object>& property : tableOf(object))
        if (const auto allowed = property.saved ? property.check(property.get(object)) : Result<>(); !allowed)
            throw Invalid{object.name + '.' + property.key + ": " + allowed.error()};
}

template <typename Objects>
void checkObjects(const Objects& objects, const std::string& kind, std::set<Id>& ids) {
    std::set<std::string> names;
    for (const auto& object : objects) {
        require(object.name.find_first_not_of(' ') != std::string::npos, "one of the " + kind + " has no name");
        require(object.name.size() <= limits::nameBytes,
                "the name " + inQuotes(object.name.substr(0, 40) + "...") + " is too long");
        require(std::ranges::none_of(object.name, [](char letter) { return letter >= 0 && letter < ' '; }),
                "the name " + inQuotes(object.name) + " holds a control character");
        require(names.insert(object.name).second, "two " + kind + " are named " + inQuotes(object.name));
        require(object.id > Id::Project && ids.insert(object.id).second,
                inQuotes(object.name) + " needs an id of its own, above 1");
        checkValues(object);
    }
}

/// Counts without expanding, because copies of copies grow without bound.
void countCopies(const Creature& creature, double& limbs, double& points) {
    const std::vector<const Part*> rooted = subtreeOf(creature, Id::None);
    std::map<Id, double> counts{{Id::None, 1}};
    for (const Part* part : rooted) {
        const double count = counts[part->id] = counts[part->parent] * part->copies * (part->mirror ? 2 : 1);
        limbs += count;
        points += count * part->pointCount();
        const std::string name = creature.name + '/' + part->name;
        require(limbs <= limits::limbsPerProject,
                name + ": its copies take the project past " + std::to_string(limits::limbsPerProject) + " parts");
        require(points <= limits::pointsPerProject,
                name + ": its copies take the project past " + std::to_string(limits::pointsPerProject) + " points");
    }
    for (const Part& part : creature.parts)
        require(counts.contains(part.id),
                creature.name + '/' + part.name + ": its parent is missing, or is rooted on it");
}

void checkLinks(const Rig& rig) {
    for (const Prop& prop : rig.props)
        require(prop.parent == Id::None || hasPlace(rig, prop.parent),
                "prop " + inQuotes(prop.name) + ": its parent is missing");
    for (const Control& control : rig.controls) {
        const std::string name = "control " + inQuotes(control.name);
        require(control.subject == Id::None || canBeSubject(rig, control, control.subject),
                name + ": what it moves is missing, or is the wrong kind of thing");
        for (const Id target : control.targets())
            require(target == Id::None || canBeTarget(rig, control, target),
                    name + (control.kind == ControlKind::Grab ? ": it can only take a circle or a capsule"
                                                              : ": its target is missing"));
        require(control.grabMarker != control.releaseMarker, name + ": its two markers need different names");
    }
    if (const auto order = stepOrder(rig); !order)
        throw Invalid{order.error()};
}

void checkRig(const Rig& rig, std::set<Id> ids) {
    for (const auto& [count, most, kind] : {std::tuple(countOf(rig.creatures), limits::creatures, " creatures"),
                                            {countOf(rig.props), limits::props, " props"},
                                            {countOf(rig.controls), limits::controls, " controls"}})
        require(count <= most, "there are more than " + std::to_string(most) + kind);
    checkObjects(rig.controls, "controls", ids);
    checkObjects(rig.creatures, "creatures", ids);
    checkObjects(rig.props, "props", ids);
    double limbs = 0;
    double points = 0;
    for (const Creature& creature : rig.creatures) {
        require(countOf(creature.parts) <= limits::partsPerCreature,
                creature.name + " has more than " + std::to_string(limits::partsPerCreature) + " parts");
        checkObjects(creature.parts, "parts of " + creature.name, ids);
        countCopies(creature, limbs, points);
    }
    checkLinks(rig);
}

void checkTake(const Take& take, const Project& project) {
    const std::string name = "take " + inQuotes(take.name);
    const Rig& rig = take.rigOr(project.rig);
    require(take.length / take.rate <= limits::takeSeconds, name + " would last more than 4 hours");
    require(take.trimStart + take.trimEnd <= take.length + sameTime, name + ": that trims more than its whole length");
    for (const Id other : {take.startFrom, take.endIn})
        require(other == Id::None || (other != take.id && withId(project.takes, other)),
                name + " starts from or ends in a take that is missing");
    std::set<Id> performers;
    for (const Track& track : take.tracks)
        require(performerOf(rig, track.id) && performers.insert(track.id).second,
                name + " has a track with no creature or prop of its own");
    std::set<std::pair<Id, std::string>> keyed;
    for (const KeyTrack& keys : take.keys) {
        require(rigProperty(rig, keys.object, keys.property), name + " has keys for an object that is missing");
        require(keyed.emplace(keys.object, keys.property).second, name + " has two rows of keys for " + keys.property);
    }
}

} // namespace

Result<> validate(const Project& project) {
    try {
        std::set<Id> takeIds;
        checkObjects(project.takes, "takes", takeIds);
        checkRig(project.rig, takeIds);
        for (const Take& take : project.takes) {
            if (take.lockedRig)
                checkRig(*take.lockedRig, takeIds);
            checkTake(take, project);
        }
        for (const ExportSettings& settings : project.exports)
            for (const Id take : settings.takes)
                require(withId(project.takes, take),
                        "the export to " + settings.output + " names a take that is missing");
        return {};
    } catch (const Invalid& invalid) {
        return failure(invalid.reason);
    }
}

} // namespace tendril
