#pragma once

#include "base/progress_meter.h"
#include "io/text.h"
#include "project/project.h"
#include "rig/performer.h"

#include <QObject>
#include <QUndoStack>

namespace tendril {

/// A change to a project, which may fail. It can also be made from a function that returns void.
class Change {
public:
    template <std::invocable<Project&> Function>
        requires(!std::is_same_v<Function, Change>)
    Change(const Function& function) {
        if constexpr (std::is_void_v<std::invoke_result_t<Function, Project&>>)
            apply_ = [function](Project& project) {
                function(project);
                return Result<>();
            };
        else
            apply_ = function;
    }

    Result<> operator()(Project& project) const { return apply_(project); }

    /// Marks a change that comes from a file on disk, not from the user. It is allowed in both Rig and Animate.
    static Change fromDisk(Change change) {
        change.isFromDisk = true;
        return change;
    }
    bool isFromDisk = false;

private:
    std::function<Result<>(Project&)> apply_;
};

/// Work that may take long. It runs on another thread, so it must touch no widget.
using LongWork = std::function<void(const ProgressMeter&)>;
/// A change that may take long. It is made to a copy of the project, on another thread.
using LongChange = std::function<Result<>(Project&, const ProgressMeter&)>;

/// The open project: its file, its history and what is selected. Every change to it is made here.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// The project as shown, including any preview.
    const Project& project() const { return shown_; }
    /// The project without any preview.
    const Project& committed() const { return committed_; }
    const QString& path() const { return path_; }
    bool isModified() const { return !undoStack_.isClean(); }
    /// Whether this is an unmodified project with no file, such as a fresh preset, which an import may replace.
    bool isUntouched() const { return path_.isEmpty() && !isModified(); }
    QUndoStack& undoStack() { return undoStack_; }

    /// Starts over with another project. `path` is empty where it has no file yet.
    void reset(Project project, const QString& path);
    Result<> save(const QString& path);
    /// Records that the file on disk no longer matches any state in the undo history.
    void markUnsaved() { undoStack_.resetClean(); }

    /// Makes one undo step. A change that fails, or leaves the project invalid, is reported and has no effect. `change`
    /// is not kept after the call, so it may refer to the caller's locals.
    bool edit(const QString& label, const Change& change);
    /// Like edit(), and selects what `change` returns.
    void editAndSelect(const QString& label, const std::function<Result<std::vector<Id>>(Project&)>& change);
    /// Like edit(), but the user sees the progress of a change that takes long, and can cancel it.
    bool editWithProgress(const QString& label, const LongChange& change);
    void editTake(const QString& label, const std::function<void(Take&)>& change);

    /// A gesture shows each of its states with preview(), which starts from the project as it was before the gesture,
    /// and ends with commit() or cancel().
    bool preview(const Change& change);
    void commit(const QString& label);
    void cancel();

    /// Waits for `work` while the user sees its progress. Returns false if they cancel. Nothing is edited meanwhile.
    bool waitFor(const QString& label, const LongWork& work);
    /// Runs work for waitFor(). The window puts one here that shows a dialog.
    std::function<bool(const QString& label, const LongWork&)> runner = [](const QString&, const LongWork& work) {
        work({});
        return true;
    };

    /// While the document is locked, as it is during a recording, edits are refused.
    void setLocked(bool locked);
    /// Runs `task` now, or else after the recording or the wait, so `task` must own everything that it uses.
    void whenEditable(std::function<void()> task);

    /// In Animate, an edit may change the current take and add others, and is refused where it would do more.
    bool isAnimating() const { return animating_; }
    void setAnimating(bool animating);

    const std::vector<Id>& selection() const { return selection_; }
    void select(std::vector<Id> ids);
    /// Null where the project has no takes.
    const Take* currentTake() const { return withId(shown_.takes, currentTake_); }
    void setCurrentTake(Id id);
    /// The last creature that was selected, or that had a part selected.
    const Creature* creature() const;
    /// What steering moves: creature(), or a target that has been selected since.
    std::optional<Performer> performer() const;

Q_SIGNALS:
    void aboutToReset();
    void wasReset();
    void saved();
    void projectChanged();
    void selectionChanged();
    void currentTakeChanged();
    void modeChanged();
    void fileStateChanged();
    void refused(const QString& reason);
    /// Something is not as the user would expect, though nothing was refused.
    void warned(const QString& warning);
    /// Good news for the user.
    void noted(const QString& news);

private:
    class Step;

    /// Roughly refits the move that is on stage. Other moves are refitted when the gesture ends.
    void draftMove(Project& changed);
    /// Fits the moves of the shown project in full. Returns false if the user cancels.
    bool finishMoves();
    void runPostponed();
    void show(const Project& project);
    void performWith(Id id);
    Result<> checkMode(const Project& changed) const;

    std::optional<Take> undrafted_; ///< the move on stage before its rough fit; commit() fits it in full
    Project committed_;
    Project shown_;
    QString path_;
    QUndoStack undoStack_;
    std::vector<Id> selection_;
    Id currentTake_ = Id::None;
    Id creature_ = Id::None;
    std::optional<Performer> target_;
    bool animating_ = false;
    bool locked_ = false;
    bool isWaiting_ = false;
    std::vector<std::function<void()>> postponed_;
};

} // namespace tendril
