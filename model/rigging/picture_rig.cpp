#include "rigging/picture_rig.h"

#include "base/limits.h"
#include "io/files.h"
#include "project/painted_edits.h"
#include "project/take_edits.h"
#include "project/validate.h"
#include "render/memory.h"
#include "rigging/assembly.h"
#include "rigging/layers/lineage.h"
#include "rigging/natural_motion.h"

#include <QDir>
#include <QFileInfo>

namespace tendril {
namespace {

Result<Creature> creatureFrom(const Anatomy& anatomy, const Tracing& tracing, Id firstId) {
    return withinMemory([&]() -> Result<Creature> {
        const Stance stance{anatomy.owners.size(), anatomy.front, facingOf(anatomy),
                            anatomy.pixelArt ? ImageFilter::Nearest : ImageFilter::Smooth};
        Creature creature = assemble(anatomy.cutOuts, stance, firstId);
        creature.tracing = tracing;
        giveMotion(creature, anatomy);
        return creature;
    });
}

/// Loose pictures are named after their folder.
std::string nameAfter(const Tracing& tracing) {
    const bool isLoose = !tracing.layers.empty() && !tracing.layers.front().image.source.empty();
    const QString own = isLoose ? QFileInfo(toQt(tracing.layers.front().image.source)).dir().dirName()
                                : QFileInfo(toQt(tracing.picture.source)).completeBaseName();
    // A character may take four bytes, and a number may be added.
    const QString name = own.simplified().left(limits::nameBytes / 5);
    return name.isEmpty() ? "Creature" : name.toStdString();
}

/// Whether a take is still the loop that was made for the creature, whatever was keyed or set in it.
bool isStill(const Take& take, const Take& loop) {
    const Route* route = take.onlyRoute();
    return route && !take.lockedRig && take.name.starts_with(loop.name) && take.tracks[0].id == loop.tracks[0].id &&
           route->waypoints.size() == loop.onlyRoute()->waypoints.size() && route->duration() == loop.length &&
           route->startHeading == loop.onlyRoute()->startHeading;
}

/// A route that has kept its way only moves with the head's pivot.
void updateLoop(Take& take, const Take& before, const Take& after, bool planChanged) {
    const Route& old = *before.onlyRoute();
    const Route& fresh = *after.onlyRoute();
    if (planChanged || old.startHeading != fresh.startHeading || *take.onlyRoute() == old) {
        take.tracks = after.tracks;
    } else {
        for (Waypoint& waypoint : std::get<Route>(take.tracks[0].segments[0].source).waypoints)
            waypoint.position += fresh.waypoints.front().position - old.waypoints.front().position;
    }
    if (before.travel != after.travel) {
        take.travel = after.travel;
        take.inPlace = after.inPlace;
    }
}

/// A repaint must not turn a creature into another, so where the guess would change, the old one is chosen.
Tracing withGuessesKept(Tracing tracing, const Tracing& old, const Anatomy& before) {
    const bool isRepainted =
        tracing.picture != old.picture ||
        !std::ranges::equal(tracing.layers, old.layers, {}, &TracedLayer::image, &TracedLayer::image);
    if (!isRepainted && tracing.layers == old.layers)
        return tracing;
    if (const auto guessed = anatomyOf(tracing); guessed && isRepainted)
        tracing = withUsesKept({old, before}, {tracing, **guessed});
    if (const auto guessed = anatomyOf(tracing); guessed && (*guessed)->plan != before.plan)
        tracing.plan = tracing.plan.value_or(before.plan);
    if (const auto guessed = anatomyOf(tracing); guessed && (*guessed)->front != before.front)
        tracing.front = tracing.front.value_or(before.front);
    return tracing;
}

std::string whyIdle(Repair::Kind kind, const Anatomy& anatomy) {
    const bool adds = kind == Repair::Kind::AddLimb || kind == Repair::Kind::Trace;
    if (adds && anatomy.fates.empty() && countOf(anatomy.cutOuts) > mostLimbs)
        return say("a picture can have %1 limbs at most", mostLimbs);
    if (kind == Repair::Kind::AddLimb)
        return say("no tip stands out there: trace a limb that lies over the body");
    if (kind == Repair::Kind::Cut || kind == Repair::Kind::Trace)
        return say("the stroke is not over the picture");
    return say("there is no limb there");
}

} // namespace

Result<Id> addTracedCreature(Project& project, const Tracing& tracing, const Vec2& place) {
    return anatomyOf(tracing).and_then([&](const std::shared_ptr<const Anatomy>& anatomy) {
        return creatureFrom(*anatomy, tracing, project.freeId()).map([&](Creature creature) {
            creature.name = uniqueName(project.rig.creatures, nameAfter(tracing));
            creature.x += place.x();
            creature.y += place.y();
            project.rig.creatures.push_back(creature);
            const auto [idle, move] = loopsOf(creature, *anatomy);
            const Id first = addTake(project, idle);
            addTake(project, move);
            project.defaultTake = first;
            return creature.id;
        });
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

Result<> retrace(Project& project, Id creature, const Tracing& tracing) {
    const Creature old = *creatureOf(project.rig, creature);
    const std::shared_ptr<const Anatomy> before = anatomyOf(old.tracing).value_or(nullptr);
    const Tracing kept = before ? withGuessesKept(tracing, old.tracing, *before) : tracing;
    return anatomyOf(kept).and_then([&](const std::shared_ptr<const Anatomy>& after) {
        return creatureFrom(*after, kept, project.freeId()).map([&](const Creature& fresh) {
            const bool planChanged = !before || before->plan != after->plan;
            replacePaintedParts(project, old.id, fresh, !planChanged,
                                before ? lineageOf({old.tracing, *before}, {kept, *after}) : Lineage());
            if (!before)
                return;
            renameAfterLayers(*creatureOf(project.rig, old.id), old, *before, *after);
            const std::array oldLoops = loopsOf(old, *before);
            const std::array newLoops = loopsOf(*creatureOf(project.rig, old.id), *after);
            for (Take& take : project.takes)
                for (std::size_t index = 0; index < oldLoops.size(); ++index)
                    if (isStill(take, oldLoops[index]))
                        updateLoop(take, oldLoops[index], newLoops[index], planChanged);
        });
    });
}

Result<> addRepair(Project& project, Id creature, const Repair& repair) {
    Tracing tracing = creatureOf(project.rig, creature)->tracing;
    // The one before is asked for first, so that both stay remembered.
    const auto before = anatomyOf(tracing);
    tracing.repairs.emplace_back(repair).layer = before ? layerUnder(repair, **before) : 0;
    return anatomyOf(tracing).and_then([&](const std::shared_ptr<const Anatomy>& anatomy) -> Result<> {
        if (contains(anatomy->idleRepairs, countOf(tracing.repairs) - 1))
            return failure(whyIdle(repair.kind, *anatomy));
        return retrace(project, creature, tracing);
    });
}

} // namespace tendril
