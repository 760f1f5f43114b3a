#pragma once

#include "views/picture/skeleton_editor.h"

#include <QFrame>

class QComboBox;
class QTreeWidget;

namespace tendril {

/// Lists the layers of the current creature's picture, and what each is used as.
class LayerList : public QFrame {
    Q_OBJECT

public:
    /// The list is visible while the editor has a creature with layers.
    LayerList(Session& session, SkeletonEditor& editor);

private:
    void showLayers();
    void showUse();
    void selectParts();
    void choose(std::optional<LayerUse> use);
    std::vector<int> selectedKeys() const;

    Session& session_;
    SkeletonEditor& editor_;
    QTreeWidget* list_;
    QComboBox* use_;
    std::string source_; ///< of the layers that are listed
    std::weak_ptr<const Anatomy> listed_;
};

} // namespace tendril
