#pragma once

#include "rig/rig.h"
#include "rigging/anatomy.h"

/// Telling what the user has set in a head or a part from what was guessed, and keeping it through a new guess.
/// `Object` is a Creature or a Part. Pictures and parents are not among what is compared here.
namespace tendril {

/// Notes in its tracing that all of a creature which has just been made from the anatomy is a guess.
void recordGuesses(Creature& creature, const Anatomy& anatomy);

template <typename Object>
std::map<std::string, std::string> guessedValuesOf(const Object& object);

/// The object as it was guessed.
template <typename Object>
Object asGuessed(Object object, const Guess& guess);

/// The keys of the properties that the user has set.
template <typename Object>
std::vector<std::string> chosenIn(const Object& object, const Guess& guess);

/// Which of the properties that the user has not set take a new guess.
enum class Reguess {
    Shape,      ///< only those that lay it on its paint, so that it goes on moving as it did
    Everything, ///< its motion too
};

/// A three-way merge of the user's object, the guess that it was made from, and a fresh guess of the same kind, whose
/// paint it takes. What the user has set stays, except that a size or a place goes along with paint that has clearly
/// changed. `guess` is brought up to date.
template <typename Object>
Object mergedWith(const Object& own, const Object& fresh, Guess& guess, Reguess reguess);

/// The same for a fresh guess of another kind, which takes the user's values of the properties that both kinds have.
Part convertedTo(const Part& own, Part fresh, Guess& guess);

} // namespace tendril
