#include "views/timeline/key_actions.h"

#include "views/common/widgets.h"

namespace tendril {

KeyActions::KeyActions(TimelineState& state) : state_(state) {
    const auto go = [this](const char* name, const QString& text, Qt::Key key, int way) {
        return makeAction(this, {name, text, tr("Go to a key or marker, and select it"), nullptr, {key}}, [this, way] {
            state_.goToKey(way);
            Q_EMIT wentToKey();
        });
    };
    const auto nudge = [this](const char* name, const QString& text, Qt::Key key, int frames) {
        return makeAction(this, {name, text, {}, nullptr, {Qt::ALT | key}},
                          [this, frames] { state_.nudgeSelected(frames); });
    };
    all = {go("previousKey", tr("Previous Key"), Qt::Key_BracketLeft, -1),
           go("nextKey", tr("Next Key"), Qt::Key_BracketRight, 1),
           nudge("keysEarlier", tr("Move Keys a Frame Earlier"), Qt::Key_Left, -1),
           nudge("keysLater", tr("Move Keys a Frame Later"), Qt::Key_Right, 1),
           nullptr,
           easeAction("easeHold", tr("Hold"), Ease::Hold),
           easeAction("easeLinear", tr("Linear"), Ease::Linear),
           easeAction("easeBezier", tr("Bezier"), Ease::Bezier),
           nullptr,
           makeAction(this, {"copyKeys", tr("Copy Keys")}, [this] { state_.copySelected(); }),
           makeAction(this, {"pasteKeys", tr("Paste at the Playhead")}, [this] { state_.paste(); }),
           makeAction(this, {"deleteKeys", tr("Delete Keys")}, [this] { state_.removeSelected(); })};
    connect(&state_, &TimelineState::changed, this, &KeyActions::tickEase);
    tickEase();
}

QAction* KeyActions::easeAction(const char* name, const QString& text, Ease ease) {
    QAction* action = makeToggle(this, {name, text}, false, [this, ease](bool) { state_.setEaseOfSelected(ease); });
    eases_[ease] = action;
    return action;
}

void KeyActions::tickEase() {
    const Take* take = state_.session.document.currentTake();
    const std::set<Ease> selected = take ? easesOf(*take, state_.selected()) : std::set<Ease>();
    for (const auto& [ease, action] : eases_) {
        action->setEnabled(!selected.empty());
        action->setChecked(selected == std::set{ease});
    }
}

} // namespace tendril
