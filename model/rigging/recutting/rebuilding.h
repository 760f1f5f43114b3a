#pragma once

#include "rigging/recutting/guesses.h"
#include "rigging/recutting/matching.h"

/// Putting an edited creature together again from new cut-outs.
namespace tendril {

/// What is to become of each of a creature's parts.
struct Recut {
    Tracing tracing;
    Anatomy anatomy; ///< of the tracing; a cut-out that has an old part is of the kind which that is to be
    Registrations registrations;
    std::vector<const LimbLine*> matches; ///< for each cut-out
    std::vector<Id> gone;                 ///< the parts that have no cut-out now, and are kept all the same
    Reguess reguess = Reguess::Shape;
    bool isRepainted = false;
};

/// Whether the user has rooted a part that was cut from the picture elsewhere than it was guessed to be.
bool isRemounted(const Creature& creature, const Part& part);

/// `old` has a guess for each part that was cut from its picture. New parts take the ids from `freeId` on.
/// Throws std::bad_alloc where memory runs out.
Creature rebuilt(const Creature& old, Recut recut, Id freeId);

} // namespace tendril
