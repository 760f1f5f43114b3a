#pragma once

#include "views/common/object_tree.h"
#include "views/outliner/rig_actions.h"

namespace tendril {

/// The project's creatures, their trees of parts, and its props.
class Outliner : public QWidget {
    Q_OBJECT

public:
    Outliner(Session& session, RigActions& actions);

    ObjectTree& tree() { return *tree_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();

    Session& session_;
    ObjectTree* tree_;
};

} // namespace tendril
