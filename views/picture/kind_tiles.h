#pragma once

#include "views/common/preview_tiles.h"
#include "views/picture/skeleton_editor.h"

namespace tendril {

/// Plays the creature's own picture as each kind, likeliest first. A click chooses one.
class KindTiles : public PreviewTiles {
    Q_OBJECT

public:
    explicit KindTiles(SkeletonEditor& editor);

    QSize sizeHint() const override;

private:
    void showKinds();

    SkeletonEditor& editor_;
    Tracing drawn_; ///< the tracing that the tiles were drawn from
    std::vector<BodyPlan> plans_;
};

} // namespace tendril
