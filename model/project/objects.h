#pragma once

#include "project/project.h"

/// Any object's properties, by id and key.
namespace tendril {

bool exists(const Project& project, Id id);
std::string nameOf(const Project& project, Id id);
/// As the command line spells it: "project", "Creature", "Creature/Part", "prop:Name" or "take:Name".
std::string pathOf(const Project& project, Id id);

std::vector<const PropertyInfo*> propertiesOf(const Project& project, Id id);
/// Null where the object has no such property.
const PropertyInfo* findProperty(const Project& project, Id id, const std::string& key);
/// These three need an object that has the property.
Value valueOf(const Project& project, Id id, const std::string& key);
bool propertyMatters(const Project& project, Id id, const std::string& key);
/// Checks the value by itself; validate() checks the project as a whole.
Result<> setValue(Project& project, Id id, const std::string& key, const Value& value);

/// What a reference of this object may point to, beside nothing: a part's possible parents, or the other takes.
std::vector<Id> referenceChoices(const Project& project, Id id);

} // namespace tendril
