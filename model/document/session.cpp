#include "document/session.h"

#include "base/words.h"
#include "io/files.h"
#include "project/objects.h"
#include "project/take_edits.h"
#include "rigging/painting.h"
#include "rigging/picture_rig.h"
#include "rigging/recutting/reloading.h"

namespace tendril {

void Session::placeImageFile(const std::vector<Id>& pieces, const QString& path) {
    if (const auto image = document.isAnimating() ? readImage(path) : failure({})) {
        std::vector<Assignment> swaps;
        for (const Id id : pieces)
            if (findProperty(project(), id, "image"))
                swaps.push_back({id, "image", *image});
        document.edit(tr("Swap Image"), keying.assign(swaps));
        return;
    }
    document.edit(tr("Place Image"), [pieces, image = readImage(path)](Project& changed) {
        Result<> result = image.map([](const Image&) {});
        for (const Id id : pieces)
            result = result.and_then([&] { return placePicture(changed, id, *image); });
        return result;
    });
}

Result<Id> Session::rigPictureFiles(const QStringList& paths, const Vec2& place) {
    playback.stopRecording();
    const Project base = document.isUntouched() ? Project{.usedIds = project().usedIds} : project();
    Result<Rigged> rigged;
    if (!document.waitFor(tr("Rigging the picture..."), [&](const ProgressMeter& meter) {
            rigged = tendril::rigPictureFiles(base, paths, base.rig.creatures.empty() ? Vec2::Zero() : place, meter);
        }))
        return Id::None;
    if (!rigged)
        return failure(rigged.error());
    document.setAnimating(false);
    document.edit(tr("Rig a Picture"), [made = rigged->project](Project& changed) { changed = made; });
    document.select({rigged->creature});
    document.setCurrentTake(rigged->project.defaultTake);
    playback.showTake();
    playback.setPlaying(true);
    if (!rigged->notes.empty())
        Q_EMIT document.warned(toQt(joined(rigged->notes, "\n")));
    return rigged->creature;
}

bool Session::editCut(const QString& label, const LongChange& change) {
    const auto countEdits = [this] {
        std::size_t count = project().rig.controls.size();
        for (const Take& take : project().takes)
            count += take.keys.size();
        return count;
    };
    const std::size_t before = countEdits();
    const bool isDone = document.editWithProgress(label, change);
    if (isDone && countEdits() < before)
        Q_EMIT document.warned(tr("That part's keys and controls have gone with it. Undo brings them back."));
    return isDone;
}

Result<> Session::replacePicture(Id creature, const QStringList& paths) {
    Project replaced = project();
    Result<std::vector<std::string>> news;
    const auto replace = [&](const ProgressMeter& meter) {
        news = readArtwork(paths, meter.between(0, 0.5)).and_then([&](const Artwork& artwork) {
            const auto told = tendril::replacePicture(replaced, creature, artwork, meter.between(0.5, 1));
            return told ? told : fileFailure(paths.front(), told.error());
        });
    };
    if (!document.waitFor(tr("Reading the picture..."), replace))
        return {};
    return news.map([&](const std::vector<std::string>& told) {
        const auto use = [&replaced](Project& changed, const ProgressMeter&) {
            changed = replaced;
            return Result<>();
        };
        if (editCut(tr("Replace the Picture"), use) && !told.empty())
            Q_EMIT document.warned(toQt(joined(told, "\n")));
    });
}

void Session::setAnimating(bool animating) {
    if (animating && !document.currentTake()) {
        const std::vector<Id> selection = document.selection();
        addFreshTake(tr("New Take"), {.name = tr("Idle").toStdString(), .length = 2, .loop = true});
        document.select(selection);
    }
    if (animating)
        playback.showTake();
    document.setAnimating(animating);
}

void Session::toggleHidden(const std::vector<Id>& ids) {
    std::vector<Assignment> assignments;
    for (const Id id : ids)
        if (findProperty(project(), id, "hidden"))
            assignments.push_back({id, "hidden", !std::get<bool>(valueOf(project(), id, "hidden"))});
    document.edit(tr("Hide or Show"), keying.assign(assignments));
}

void Session::clearRange() {
    document.editTake(tr("Clear Range"), tendril::clearRange);
}

void Session::addAndShowTake(const QString& label, const std::function<Id(Project&)>& make) {
    document.editAndSelect(label, [make](Project& changed) { return std::vector{make(changed)}; });
    playback.showTake();
}

void Session::addFreshTake(const QString& label, Take take) {
    addAndShowTake(label, [take = settled(std::move(take))](Project& changed) { return addTake(changed, take); });
}

} // namespace tendril
