#include "views/picture/kind_tiles.h"

#include "rigging/previews.h"

#include <QScrollBar>

namespace tendril {
namespace {

constexpr int tileSide = 80; // pixels

QString labelOf(BodyPlan plan) {
    // In the order of BodyPlan.
    const std::array labels{KindTiles::tr("Tentacles"), KindTiles::tr("Slithers"), KindTiles::tr("Walks"),
                            KindTiles::tr("Rooted"),    KindTiles::tr("Hops"),     KindTiles::tr("Four legs"),
                            KindTiles::tr("Two legs"),  KindTiles::tr("Crawls"),   KindTiles::tr("Flies"),
                            KindTiles::tr("Fish")};
    return labels[static_cast<int>(plan)];
}

} // namespace

KindTiles::KindTiles(SkeletonEditor& editor) : PreviewTiles(tileSide), editor_(editor) {
    setObjectName("kindTiles");
    setAccessibleName(tr("Kind"));
    setToolTip(tr("What the picture shows. The likeliest comes first"));
    setWrapping(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&editor, &SkeletonEditor::changed, this, &KindTiles::showKinds);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            editor_.chooseKind(plans_[row]);
    });
}

QSize KindTiles::sizeHint() const {
    return {gridSize().width() * count(), gridSize().height() + horizontalScrollBar()->sizeHint().height()};
}

void KindTiles::showKinds() {
    const QSignalBlocker blocker(this);
    const auto& anatomy = editor_.anatomy();
    if (const std::vector<BodyPlan> plans = anatomy ? anatomy->plans : std::vector<BodyPlan>(); plans != plans_) {
        plans_ = plans;
        removeTiles();
        for (const BodyPlan plan : plans_)
            addTile(labelOf(plan));
    }
    if (anatomy)
        setCurrentRow(contains(plans_, anatomy->plan)
                          ? static_cast<int>(std::ranges::find(plans_, anatomy->plan) - plans_.begin())
                          : -1);
    Tracing choices = editor_.tracing();
    choices.plan.reset();
    if (std::exchange(drawn_, choices) == choices || !anatomy)
        return;
    play([anatomy, choices](const Show& show) {
        int row = 0;
        previewKinds(*anatomy, choices, 2 * tileSide, [&](const Project& project) {
            return show(row++, project, withName(project.takes, "move")->id, project.rig.creatures.front().id);
        });
    });
}

} // namespace tendril
