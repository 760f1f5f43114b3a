#include "rigging/picture_rig.h"

#include "base/limits.h"
#include "image/memory.h"
#include "io/files.h"
#include "project/take_edits.h"
#include "project/validate.h"
#include "rigging/assembly.h"
#include "rigging/natural_motion.h"
#include "rigging/picture_loops.h"
#include "rigging/recutting/guesses.h"

#include <QDir>
#include <QFileInfo>

namespace tendril {
namespace {

/// Loose pictures are named after their folder.
std::string nameAfter(const Tracing& tracing) {
    const bool isLoose = !tracing.layers.empty() && !tracing.layers.front().image.source.empty();
    const QString own = isLoose ? QFileInfo(toQt(tracing.layers.front().image.source)).dir().dirName()
                                : QFileInfo(toQt(tracing.picture.source)).completeBaseName();
    // A fifth of the limit, because a character may take four bytes and a number may be appended.
    const QString name = own.simplified().left(limits::nameBytes / 5);
    return name.isEmpty() ? "Creature" : name.toStdString();
}

} // namespace

Creature guessedCreature(const Anatomy& anatomy, const Tracing& tracing, Id firstId) {
    Creature creature = assemble(anatomy.cutOuts, placementOf(anatomy), firstId);
    creature.tracing = tracing;
    giveMotion(creature, anatomy);
    recordGuesses(creature, anatomy);
    return creature;
}

Id addCreatureOf(Project& project, const Anatomy& anatomy, const Tracing& tracing, const Vec2& place) {
    Creature creature = guessedCreature(anatomy, tracing, project.freeId());
    creature.name = uniqueName(project.rig.creatures, nameAfter(tracing));
    creature.x += place.x();
    creature.y += place.y();
    standOnFloor(project, project.rig.creatures.emplace_back(creature));
    std::vector<Id> loops;
    for (const Take& loop : loopsOf(project.rig.creatures.back(), anatomy))
        loops.push_back(addTake(project, loop));
    project.defaultTake = loops.front();
    return creature.id;
}

Result<Id> addTracedCreature(Project& project, const Tracing& tracing, const Vec2& place) {
    return anatomyOf(tracing).and_then([&](const std::shared_ptr<const Anatomy>& anatomy) {
        return withinMemory([&]() -> Result<Id> { return addCreatureOf(project, *anatomy, tracing, place); });
    });
}

Result<Rigged> rigPictureFiles(Project project, const QStringList& paths, const Vec2& place,
                               const ProgressMeter& meter) {
    const Result<Artwork> artwork = readArtwork(paths, meter.between(0, 0.45));
    if (!artwork)
        return failure(artwork.error());
    const Tracing tracing = artwork->tracing();
    const auto anatomy = anatomyOf(tracing, meter.between(0.45, 0.85));
    const Result<Id> made = anatomy.and_then([&](const auto&) -> Result<Id> {
        return meter.reach(0.85) ? addTracedCreature(project, tracing, place) : failure(ProgressMeter::stopped());
    });
    if (const auto valid = made.and_then([&](Id) { return validate(project); }); !valid)
        return fileFailure(paths.front(), valid.error());
    Rigged rigged{std::move(project), *made};
    for (const std::string& loss : artwork->losses)
        rigged.notes.push_back(say("Warning: %1.", loss));
    for (const auto* notes : {&(*anatomy)->notes, &artwork->notes})
        rigged.notes.insert(rigged.notes.end(), notes->begin(), notes->end());
    return rigged;
}

} // namespace tendril
