#pragma once

#include "project/project.h"

/// Changes to a rig's structure. Those that make objects return their ids.
namespace tendril {

/// A plain creature with one tentacle, beside the others.
Id addCreature(Project& project);
/// `parent` is a creature or one of its parts.
Id addPart(Project& project, Id parent, PartKind kind);
Id addProp(Project& project, PropShape shape, const Vec2& position);

/// A project of just these creatures, parts and props, with everything rooted on them. It is what the clipboard holds.
struct Cutting {
    Rig rig;
    bool partsOnly = false; ///< its one creature only carries the parts
};
Cutting takeCutting(const Project& project, const std::vector<Id>& ids);
/// Adds the cutting under new ids. Loose parts are rooted on `target`, a creature or a part.
std::vector<Id> graft(Project& project, const Cutting& cutting, Id target);
/// Each copy sits beside its original, with its keys.
std::vector<Id> duplicateObjects(Project& project, const std::vector<Id>& ids);

/// Also removes whatever is rooted on them, and their tracks and keys.
void removeObjects(Project& project, const std::vector<Id>& ids);
/// Moves it `by` places among its siblings, as far as it can go.
void reorder(Project& project, Id id, int by);
/// Replaces a part's copies and mirror images with parts of their own that look and move the same.
std::vector<Id> breakApart(Project& project, Id id);

} // namespace tendril
