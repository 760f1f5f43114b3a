#include "document/document.h"

#include "io/locks.h"
#include "io/project/project_file.h"
#include "moves/moves.h"
#include "project/objects.h"
#include "project/validate.h"

#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>

namespace tendril {

/// One command class serves every edit, because a project is a value.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label)
        : QUndoCommand(label), document_(document), before_(document.committed_), after_(document.shown_) {}

    void undo() override { document_.show(document_.committed_ = before_); }
    void redo() override { document_.show(document_.committed_ = after_); }

private:
    Document& document_;
    Project before_;
    Project after_;
};

Document::Document(QObject* parent) : QObject(parent) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

void Document::reset(Project project, const QString& path) {
    Q_EMIT aboutToReset();
    setAnimating(false);
    undoStack_.clear();
    path_ = path;
    selection_.clear();
    currentTake_ = creature_ = Id::None;
    target_.reset();
    committed_ = std::move(project);
    shown_.usedIds = {};
    show(committed_);
    Q_EMIT selectionChanged();
    Q_EMIT fileStateChanged();
    Q_EMIT wasReset();
}

Result<> Document::save(const QString& path) {
    Project project = committed_;
    project.defaultTake = withId(project.takes, currentTake_) ? currentTake_ : Id::None;
    return withEditLock(path, windowPatience, [&] { return saveWithBackup(project, path); }).map([&] {
        path_ = path;
        undoStack_.setClean();
        Q_EMIT fileStateChanged();
        Q_EMIT saved();
    });
}

void Document::show(const Project& project) {
    const bool followsDefault = project.defaultTake != shown_.defaultTake || !withId(project.takes, currentTake_);
    const Id highest = std::max(shown_.usedIds.highest, project.highestId());
    shown_ = project;
    shown_.usedIds = committed_.usedIds = {highest};
    if (target_)
        performWith(target_->id);
    const Id oldTake = currentTake_;
    if (followsDefault)
        currentTake_ = shown_.currentTake() ? shown_.currentTake()->id : Id::None;
    const bool lostSelection = std::erase_if(selection_, [this](Id id) { return !exists(shown_, id); }) > 0;
    Q_EMIT projectChanged();
    if (lostSelection)
        Q_EMIT selectionChanged();
    if (currentTake_ != oldTake)
        Q_EMIT currentTakeChanged();
}

void Document::draftMove(Project& changed) {
    undrafted_.reset();
    if (const Take* take = withId(changed.takes, currentTake_); take && take->move) {
        undrafted_ = *take;
        refitMoves(committed_, changed, currentTake_);
    }
}

bool Document::preview(const Change& change) {
    if (isWaiting_) // a field that loses its focus to the progress dialog offers its value again
        return false;
    if (locked_) {
        Q_EMIT refused(tr("Nothing can be changed during a recording. R stops it."));
        return false;
    }
    Project changed = committed_;
    const std::optional<Take> before = undrafted_;
    const auto check = [&] {
        return validate(changed).map([&] { draftMove(changed); }).and_then([&] {
            return change.isFromDisk ? Result<>() : checkMode(changed);
        });
    };
    if (const auto result = change(changed).and_then(check); !result) {
        undrafted_ = before;
        Q_EMIT refused(toQt(result.error()));
        return false;
    }
    show(changed);
    return true;
}

Result<> Document::checkMode(const Project& changed) const {
    if (!animating_)
        return {};
    if (changed.rig != committed_.rig)
        return failure(say("That would change the rig, and so every take. Switch to Rig (K) for it."));
    for (const Take& take : committed_.takes)
        if (const Take* now = withId(changed.takes, take.id); take.id != currentTake_ && (!now || *now != take))
            return failure(say("That would change the take %1. Switch to Rig (K) for it.", inQuotes(take.name)));
    return {};
}

void Document::setAnimating(bool animating) {
    if (std::exchange(animating_, animating) != animating)
        Q_EMIT modeChanged();
}

bool Document::finishMoves() {
    const std::optional<Take> undrafted = std::exchange(undrafted_, std::nullopt);
    if (shown_ == committed_)
        return true;
    Project fitted = shown_;
    if (Take* take = undrafted ? withId(fitted.takes, undrafted->id) : nullptr)
        *take = *undrafted;
    const auto isMove = [](const Take& take) { return static_cast<bool>(take.move); };
    if ((!undrafted && fitted.rig == committed_.rig) || std::ranges::none_of(fitted.takes, isMove))
        return true;
    const auto refit = [&](const ProgressMeter& meter) { refitMoves(committed_, fitted, Id::None, meter); };
    if (!waitFor(tr("Fitting the moves..."), refit))
        return false;
    shown_ = std::move(fitted);
    return true;
}

void Document::commit(const QString& label) {
    if (isWaiting_)
        return;
    if (!finishMoves())
        cancel();
    else if (shown_ != committed_)
        undoStack_.push(new Step(*this, label));
    else
        Q_EMIT projectChanged(); // so that a field that was refused shows its value again
}

void Document::cancel() {
    undrafted_.reset();
    if (shown_ != committed_ && !isWaiting_)
        show(committed_);
}

bool Document::edit(const QString& label, const Change& change) {
    const bool accepted = preview(change);
    if (!accepted)
        cancel();
    commit(label);
    return accepted;
}

void Document::editAndSelect(const QString& label, const std::function<Result<std::vector<Id>>(Project&)>& change) {
    std::vector<Id> made;
    if (edit(label, [&](Project& project) {
            return change(project).map([&made](const std::vector<Id>& ids) { made = ids; });
        }))
        select(made);
}

bool Document::editWithProgress(const QString& label, const LongChange& change) {
    Project changed = committed_;
    Result<> result;
    if (!waitFor(label, [&](const ProgressMeter& meter) { result = change(changed, meter); }))
        return false;
    return edit(label, [&](Project& project) {
        project = changed;
        return result;
    });
}

bool Document::waitFor(const QString& label, const LongWork& work) {
    const QScopedValueRollback waiting(isWaiting_, true);
    // Queued, so that the caller first uses the result of the work.
    const auto resume = qScopeGuard([this] { QTimer::singleShot(0, this, &Document::runPostponed); });
    return runner(label, work);
}

void Document::editTake(const QString& label, const std::function<void(Take&)>& change) {
    edit(label, [&](Project& project) {
        if (Take* take = withId(project.takes, currentTake_))
            change(*take);
    });
}

void Document::setLocked(bool locked) {
    cancel();
    locked_ = locked;
    runPostponed();
}

void Document::whenEditable(std::function<void()> task) {
    locked_ || isWaiting_ ? postponed_.push_back(std::move(task)) : task();
}

void Document::runPostponed() {
    for (std::function<void()>& task : std::exchange(postponed_, {}))
        whenEditable(std::move(task));
}

void Document::select(std::vector<Id> ids) {
    std::erase_if(ids, [this](Id id) { return !exists(shown_, id); });
    if (ids == selection_)
        return;
    selection_ = std::move(ids);
    if (const Id last = selection_.empty() ? Id::None : selection_.back();
        const Creature* creature = creatureOf(shown_.rig, last)) {
        creature_ = creature->id;
        target_.reset();
    } else if (const Control* control = withId(shown_.rig.controls, last)) {
        performWith(control->target);
    } else {
        performWith(last);
    }
    Q_EMIT selectionChanged();
}

void Document::setCurrentTake(Id id) {
    if (withId(shown_.takes, id) && std::exchange(currentTake_, id) != id)
        Q_EMIT currentTakeChanged();
}

void Document::performWith(Id id) {
    if (const Prop* prop = withId(shown_.rig.props, id); prop && prop->isTarget() && prop->parent == Id::None)
        target_ = performerOf(*prop);
    else if (target_ && target_->id == id)
        target_.reset();
}

std::optional<Performer> Document::performer() const {
    const Creature* steered = creature();
    return target_ || !steered ? target_ : performerOf(*steered);
}

const Creature* Document::creature() const {
    const std::vector<Creature>& creatures = shown_.rig.creatures;
    if (const Creature* chosen = withId(creatures, creature_); chosen && !chosen->hidden)
        return chosen;
    const auto visible = std::ranges::find(creatures, false, &Creature::hidden);
    return visible == creatures.end() ? nullptr : &*visible;
}

} // namespace tendril
