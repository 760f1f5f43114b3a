#pragma once

#include "unity/fields.h"
#include "unity/hierarchy.h"

namespace tendril::unity {

/// One of the recipe's components.
struct Tentacle {
    const Node* node;
    const Object* script;
    const Object* line;
    RecipeFields fields;
    const Node* root = nullptr; ///< the GameObject itself, where the script names none
    const Node* pivot = nullptr;
    std::vector<const Node*> bodyParts = {}; ///< some may be null
    const Node* tailEnd = nullptr;
    const Node* head = nullptr; ///< what steers it, and so which creature it belongs to
};

std::vector<Tentacle> findTentacles(const Hierarchy& hierarchy);

} // namespace tendril::unity
