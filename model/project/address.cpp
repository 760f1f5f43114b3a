#include "project/address.h"

#include "base/words.h"
#include "project/objects.h"
#include "rig/copies.h"

namespace tendril {
namespace {

std::string unescaped(const std::string& text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == '\\' && text.find_first_of("/=\\", index + 1) == index + 1)
            ++index;
        plain += text[index];
    }
    return plain;
}

Result<Address> findPart(const Creature& creature, const std::string& name) {
    if (!withName(creature.parts, name)) {
        const std::vector<Copy> copies = expandCopies(creature);
        if (const Copy* copy = withName(copies, name)) {
            const Part& part = creature.parts[copy->part];
            return Address{part.id, nullptr,
                           say("%1 is a copy of %2, and all of its copies share their properties", name, part.name),
                           static_cast<int>(copy - &*std::ranges::find(copies, copy->part, &Copy::part)) + 1};
        }
    }
    return findNamed(creature.parts, name, say("part of %1 named", creature.name)).map([](Id id) {
        return Address{id};
    });
}

Result<Address> findObject(const Project& project, const std::string& path, const std::string& key) {
    const auto addressOf = [](Id id) { return Address{id}; };
    const std::size_t slash = findUnescaped(path, '/');
    const std::string first = unescaped(path.substr(0, slash));
    // A creature may be called anything, even "project".
    const Creature* creature = withName(project.rig.creatures, first);
    if (path == "project" && (!creature || tableOf(project.rig).find(key)))
        return Address{Id::Project};
    if (!creature && path.starts_with("take:"))
        return findNamed(project.takes, unescaped(path.substr(5)), say("take")).map(addressOf);
    if (!creature && path.starts_with("prop:"))
        return findNamed(project.rig.props, unescaped(path.substr(5)), say("prop")).map(addressOf);
    if (!creature && path.starts_with("control:"))
        return findNamed(project.rig.controls, unescaped(path.substr(8)), say("control")).map(addressOf);
    if (creature && slash != std::string::npos)
        return findPart(*creature, unescaped(path.substr(slash + 1)));
    return findNamed(project.rig.creatures, first, say("creature")).map(addressOf);
}

} // namespace

std::size_t findUnescaped(const std::string& text, char mark) {
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == mark)
            return index;
        if (text[index] == '\\')
            ++index;
    }
    return std::string::npos;
}

Result<Address> findAddress(const Project& project, const std::string& text) {
    const std::size_t dot = text.rfind('.');
    if (dot == std::string::npos)
        return failure(
            say("%1 names no property: write OBJECT.PROPERTY, as in Classic/Tentacle.points", inQuotes(text)));
    const std::string key = text.substr(dot + 1);
    return findObject(project, text.substr(0, dot), key).and_then([&](Address address) -> Result<Address> {
        address.property = findProperty(project, address.object, key);
        if (address.property)
            return address;
        std::vector<std::string> keys;
        for (const PropertyInfo* property : propertiesOf(project, address.object))
            keys.push_back(property->key);
        return failure(say("%1 has no property %2; it has %3", pathOf(project, address.object), inQuotes(key),
                           joined(keys, ", ")));
    });
}

Result<Id> findReference(const Project& project, Id owner, const std::string& key, const std::string& name) {
    std::vector<std::string> names{"none"};
    const std::vector<Id> choices = referenceChoices(project, owner, key);
    for (const Id choice : choices) {
        names.push_back(referenceText(project, owner, choice));
        if (names.back() == name)
            return choice;
    }
    for (const Id choice : choices)
        if (nameOf(project, choice) == name)
            return choice;
    if (name.empty() || name == "none")
        return Id::None;
    return failure(say("%1 is not one of %2", inQuotes(name), joined(names, ", ")));
}

} // namespace tendril
