#pragma once

#include "views/timeline/timeline_state.h"

class QAction;

namespace tendril {

/// The commands that go to keys and markers, and that edit the selected ones.
class KeyActions : public QObject {
    Q_OBJECT

public:
    explicit KeyActions(TimelineState& state);

    QList<QAction*> all; ///< with separators

Q_SIGNALS:
    void wentToKey();

private:
    QAction* easeAction(const char* name, const QString& text, Ease ease);
    void tickEase();

    TimelineState& state_;
    std::map<Ease, QAction*> eases_;
};

} // namespace tendril
