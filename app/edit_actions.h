#pragma once

#include "views/outliner/outliner.h"
#include "views/timeline/timeline.h"

namespace tendril {

/// Undo, and the commands that go to the timeline's keys while it has the keyboard, and otherwise to the selection.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Session& session, RigActions& rigActions, Outliner& outliner, Timeline& timeline);

    QList<QAction*> history;
    QList<QAction*> clipboard;
};

} // namespace tendril
