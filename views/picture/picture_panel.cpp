#include "views/picture/picture_panel.h"

#include "views/picture/kind_tiles.h"
#include "views/picture/layer_list.h"
#include "views/picture/skeleton_bars.h"
#include "views/viewport/viewport.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace tendril {
namespace {

QWidget* columnOf(const QList<QWidget*>& widgets, QWidget* column) {
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    for (QWidget* widget : widgets)
        rows->addWidget(widget);
    return column;
}

} // namespace

PicturePanel::PicturePanel(Session& session, Viewport* viewport) : editor_(session) {
    auto* view = new SkeletonView(editor_);
    auto* layers = new LayerList(session, editor_);
    auto* tiles = new KindTiles(editor_);
    bars_ = new SkeletonBars(editor_, *view);
    view->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    QWidget* side = columnOf({bars_, view}, new QWidget);
    auto* both = new QSplitter;
    both->addWidget(side);
    both->addWidget(viewport);
    both->addWidget(layers);
    both->setChildrenCollapsible(false);
    both->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    columnOf({both, tiles}, this);

    const auto follow = [=, this] {
        const bool isOn = viewport->toolKind() == Viewport::ToolKind::Picture;
        if (isOn != side->isHidden())
            return;
        side->setVisible(isOn);
        tiles->setVisible(isOn);
        editor_.setActive(isOn);
        both->setSizes({3 * width(), 3 * width(), 2 * width()});
        layout()->activate();
    };
    side->hide();
    tiles->hide();
    connect(viewport, &Viewport::toolChanged, this, follow);
    const auto showHint = [=] { viewport->setPictureHint(view->hint()); };
    connect(&editor_, &SkeletonEditor::changed, this, showHint);
    for (const QAction* action : bars_->commands)
        if (action)
            connect(action, &QAction::triggered, this, [=] {
                viewport->setTool(Viewport::ToolKind::Picture);
                showHint();
            });
    showHint();
}

PicturePanel::~PicturePanel() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // they must go before editor_
}

const QList<QAction*>& PicturePanel::commands() const {
    return bars_->commands;
}

} // namespace tendril
