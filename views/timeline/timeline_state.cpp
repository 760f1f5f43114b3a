#include "views/timeline/timeline_state.h"

namespace tendril {

TimelineState::TimelineState(Session& open) : session(open) {
    const auto startOver = [this] {
        selected_.clear();
        fitTake();
    };
    connect(&session.document, &Document::currentTakeChanged, this, startOver);
    connect(&session.document, &Document::wasReset, this, startOver);
    connect(&session.document, &Document::wasReset, this, [this] { folded.clear(); });
    connect(&session.document, &Document::projectChanged, this, &TimelineState::changed);
    connect(&session.playback, &Playback::stateChanged, this, &TimelineState::changed);
    connect(&session.playback, &Playback::frameChanged, this, [this] {
        if (session.playback.isPlaying() || session.playback.isRecording())
            keepPlayheadInView();
        if (session.playback.mode() != Playback::Mode::Live)
            Q_EMIT changed();
    });
}

double TimelineState::frameRate() const {
    const Take* take = session.document.currentTake();
    return (take ? take->rigOr(session.project().rig) : session.project().rig).frameRate;
}

double TimelineState::extent() const {
    const Take* take = session.document.currentTake();
    const double duration = take ? take->duration() : 5;
    if (session.playback.isRecording())
        return std::max(duration, std::ceil(session.playback.time() / 10 + 0.01) * 10);
    return std::max(duration, 0.1) * 1.02;
}

TimeRange TimelineState::view() const {
    return view_.value_or(TimeRange{0, extent()});
}

void TimelineState::zoom(double factor, double aboutTime) {
    const TimeRange old = view();
    const double length = std::clamp(old.length() / factor, 0.1, 2 * extent());
    const double from = std::max(aboutTime - (aboutTime - old.from) * length / old.length(), 0.0);
    view_ = {from, from + length};
    Q_EMIT changed();
}

void TimelineState::scrollTo(double from) {
    const double length = view().length();
    const double start = std::clamp(from, 0.0, std::max(extent() - length / 2, 0.0));
    view_ = {start, start + length};
    Q_EMIT changed();
}

void TimelineState::fitTake() {
    view_.reset();
    Q_EMIT changed();
}

void TimelineState::setViewWidth(int pixels) {
    if (const int before = std::exchange(viewWidth_, pixels); view_ && before > 0 && pixels > 0 && before != pixels) {
        view_->to = view_->from + view_->length() * pixels / before;
        Q_EMIT changed();
    }
}

void TimelineState::keepPlayheadInView() {
    if (const double time = session.playback.time(); view_ && (time < view_->from || time > view_->to))
        scrollTo(time);
}

QString TimelineState::timeText(double seconds) const {
    if (showsFrames)
        return QString::number(std::lround(seconds * frameRate()));
    return tr("%1 s").arg(seconds, 0, 'f', 2);
}

void TimelineState::select(Items items) {
    selected_ = std::move(items);
    Q_EMIT changed();
}

void TimelineState::goToKey(int way) {
    const Take* take = session.document.currentTake();
    if (!take)
        return;
    std::map<double, Items> byDistance;
    for (const Row& row : rowsOf(*take, take->rigOr(session.project().rig)))
        for (const double time : itemTimes(*take, row))
            if (const double distance = (take->takeTime(time) - session.playback.time()) * way; distance > sameTime)
                byDistance[distance][row].insert(time);
    if (byDistance.empty())
        return;
    session.playback.setPlaying(false);
    const Items& nearest = byDistance.begin()->second;
    session.playback.seek(take->takeTime(*nearest.begin()->second.begin()));
    select(nearest);
}

void TimelineState::nudgeSelected(int frames) {
    const Take* take = session.document.currentTake();
    if (!take || selected_.empty())
        return;
    const double by = allowedShift(selected_, frames * take->rate / frameRate());
    const Items moved = shifted(selected_, by);
    const auto move = [items = selected_, by, id = take->id](Project& project) {
        Take* changed = withId(project.takes, id);
        return changed ? moveItems(*changed, items, by) : Result<>();
    };
    if (session.document.edit(tr("Move Keys"), move))
        select(moved);
}

void TimelineState::removeSelected() {
    session.document.editTake(tr("Delete Keys"), [items = selected_](Take& take) { removeItems(take, items); });
    select({});
}

Items TimelineState::copySelected() {
    const Take* take = session.document.currentTake();
    Items items = selected_;
    std::erase_if(items, [](const auto& row) { return row.first.kind == Row::Path || row.second.empty(); });
    if (!take || items.empty()) {
        Q_EMIT session.document.refused(tr("Select keys or markers to copy. A path's keys cannot be copied."));
        return {};
    }
    clipboard_ = copyItems(*take, items);
    return items;
}

void TimelineState::cutSelected() {
    if (const Items items = copySelected(); !items.empty()) {
        select(items);
        removeSelected();
    }
}

void TimelineState::paste() {
    Items pasted;
    const Rig rig = session.project().rig;
    const double time = session.playback.snapped(session.playback.time());
    session.document.editTake(tr("Paste Keys"), [&](Take& take) {
        pasted = pasteItems(take, take.rigOr(rig), clipboard_, take.sourceTime(time));
    });
    select(pasted);
}

void TimelineState::setEaseOfSelected(Ease ease) {
    session.document.editTake(tr("Change Easing"),
                              [items = selected_, ease](Take& take) { setEase(take, items, ease); });
}

} // namespace tendril
