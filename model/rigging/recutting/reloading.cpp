#include "rigging/recutting/reloading.h"

#include "image/memory.h"
#include "io/files.h"
#include "io/picture_file.h"
#include "io/picture_warnings.h"
#include "project/pictures.h"
#include "project/validate.h"
#include "rigging/layers/relayering.h"
#include "rigging/painting.h"
#include "rigging/recutting/recutting.h"

#include <QFileInfo>

namespace tendril {
namespace {

/// Changes a project's own rig and its keys, and adds messages for the user to `news`.
using RigChange = std::function<Result<>(Project&, std::vector<std::string>& news)>;

Result<> reloadRig(Project& project, const Artwork& artwork, std::vector<std::string>& news) {
    for (int index = 0; index < countOf(project.rig.creatures); ++index) {
        const Creature& creature = project.rig.creatures[index];
        const auto [tracing, registrations] = relayered(creature.tracing, artwork, news);
        if (tracing == creature.tracing)
            continue;
        if (Result<> done = retrace(project, creature.id, tracing, registrations); !done)
            return done;
        news.insert(news.end(), artwork.losses.begin(), artwork.losses.end());
    }
    return repaintParts(project, artwork.picture);
}

Result<> changeLockedRig(const Project& project, Take& take, const RigChange& change) {
    // The second take only reserves ids, so that new parts do not clash with the rest of the project.
    Project alone{*take.lockedRig, {take, {.id = project.freeId()}}};
    alone.takes.front().lockedRig = nullptr;
    std::vector<std::string> unheard;
    return change(alone, unheard).map([&] {
        if (alone.rig != *take.lockedRig)
            take.lockedRig = std::make_shared<const Rig>(std::move(alone.rig));
        take.tracks = alone.takes.front().tracks;
    });
}

Result<std::vector<std::string>> changeEveryRig(Project& project, const RigChange& change) {
    Project changed = project;
    std::vector<std::string> news;
    const Result<> done = withinMemory([&] {
        Result<> result = change(changed, news);
        for (Take& take : changed.takes)
            if (take.lockedRig)
                result = result.and_then([&] { return changeLockedRig(changed, take, change); });
        return result.and_then([&] { return validate(changed); });
    });
    return done.map([&] {
        project = std::move(changed);
        return news;
    });
}

bool holdsOtherVersionOf(const Project& project, const Image& picture) {
    bool holds = false;
    forEachPicture(project, [&](const Image& own, const std::string&) {
        holds = holds || (own.source == picture.source && own != picture);
    });
    return holds;
}

} // namespace

bool isTraced(const Project& project, const QString& source) {
    const auto tracesIt = [path = source.toStdString()](const Rig& rig) {
        return contains(rig.creatures, path, [](const Creature& creature) { return creature.tracing.picture.source; });
    };
    return tracesIt(project.rig) ||
           std::ranges::any_of(project.takes, [&](const Take& take) { return tracesIt(take.rigOr(project.rig)); });
}

Result<Artwork> readSource(const QString& source, bool withLayers) {
    if (withLayers || !isLayeredFile(source))
        return readArtwork({source});
    return readFlattened(source).map([](const Image& flat) { return Artwork{flat}; });
}

Result<std::vector<std::string>> reloadArtwork(Project& project, const Artwork& artwork) {
    const QString source = toQt(artwork.picture.source);
    if (isIncomplete(artwork.picture) && holdsOtherVersionOf(project, artwork.picture))
        return fileFailure(source, say("the file is cut short or damaged"));
    const auto reload = [&artwork](Project& changed, std::vector<std::string>& news) {
        return reloadRig(changed, artwork, news);
    };
    const auto news = changeEveryRig(project, reload);
    return news ? news : fileFailure(source, news.error());
}

Result<std::vector<std::string>> replacePicture(Project& project, Id creature, const Artwork& artwork,
                                                const ProgressMeter& meter) {
    return changeEveryRig(project, [&](Project& changed, std::vector<std::string>& news) -> Result<> {
        const Creature* own = creatureOf(changed.rig, creature);
        if (!own || !own->tracing.picture)
            return {};
        Tracing old = own->tracing;
        old.picture.source = artwork.picture.source;
        const auto [tracing, registrations] = relayered(old, artwork, news);
        news.insert(news.end(), artwork.losses.begin(), artwork.losses.end());
        return retrace(changed, creature, tracing, registrations, meter);
    });
}

std::vector<std::string> reloadSources(Project& project) {
    std::vector<std::string> news;
    for (const std::string& path : pictureSourcesOf(project)) {
        const QString source = toQt(path);
        if (!QFileInfo(source).isFile())
            continue;
        const auto told = readSource(source, isTraced(project, source)).and_then([&project](const Artwork& artwork) {
            return reloadArtwork(project, artwork);
        });
        if (told)
            news.insert(news.end(), told->begin(), told->end());
        else
            news.push_back(say("%1; the project's own copy is used", told.error()));
    }
    return news;
}

} // namespace tendril
