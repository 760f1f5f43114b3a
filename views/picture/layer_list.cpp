#include "views/picture/layer_list.h"

#include "project/painted_edits.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tendril {

LayerList::LayerList(Session& session, SkeletonEditor& editor)
    : session_(session), editor_(editor), list_(new QTreeWidget), use_(new QComboBox) {
    setObjectName("layerPanel");
    list_->setObjectName("layerList");
    list_->setAccessibleName(tr("Layers"));
    list_->setHeaderLabels({tr("Layer"), tr("Used as")});
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    use_->setObjectName("layerUse");
    use_->setAccessibleName(tr("Used as"));
    use_->setToolTip(tr("What is made of the selected layers"));
    use_->setPlaceholderText(tr("Select layers to merge, skip or retype"));
    use_->addItem(tr("Automatic"));
    for (const char* label : layerUseLabels)
        use_->addItem(toQt(say(label)));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 4, 4, 4);
    rows->addWidget(list_);
    rows->addWidget(use_);
    hide();

    connect(use_, &QComboBox::activated, this,
            [this](int index) { choose(index == 0 ? std::nullopt : std::optional(static_cast<LayerUse>(index - 1))); });
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &LayerList::selectParts);
    connect(&editor, &SkeletonEditor::changed, this, &LayerList::showLayers);
}

std::vector<int> LayerList::selectedKeys() const {
    std::vector<int> keys;
    for (const QTreeWidgetItem* item : list_->selectedItems())
        keys.push_back(item->data(0, Qt::UserRole).toInt());
    return keys;
}

void LayerList::showLayers() {
    const Tracing& tracing = editor_.tracing();
    const std::shared_ptr<const Anatomy>& anatomy = editor_.anatomy();
    setVisible(!tracing.layers.empty());
    setEnabled(anatomy != nullptr);
    if (isHidden() || !anatomy || std::exchange(listed_, anatomy).lock() == anatomy)
        return;
    const bool isSameFile = std::exchange(source_, tracing.picture.source) == tracing.picture.source;
    const std::vector<int> selected = isSameFile ? selectedKeys() : std::vector<int>();
    const QSignalBlocker blocker(list_);
    list_->clear();
    for (int index = countOf(tracing.layers) - 1; index >= 0; --index) {
        const TracedLayer& layer = tracing.layers[index];
        const LayerUse use = anatomy->fates[index].use;
        const QString name = toQt(layer.groups.empty() ? layer.name : layer.groups.back() + " / " + layer.name);
        auto* item = new QTreeWidgetItem(list_, {layer.isGone ? tr("%1 (removed)").arg(name) : name,
                                                 toQt(say(layerUseLabels[static_cast<int>(use)]))});
        item->setData(0, Qt::UserRole, layer.key);
        item->setToolTip(0, plainTip(toQt(pathOf(layer))));
        QFont font = item->font(1);
        font.setBold(layer.use.has_value());
        item->setFont(1, font);
        item->setSelected(contains(selected, layer.key));
    }
    showUse();
}

void LayerList::showUse() {
    const std::vector<int> keys = selectedKeys();
    std::vector<int> choices;
    for (const TracedLayer& layer : editor_.tracing().layers)
        if (contains(keys, layer.key))
            choices.push_back(layer.use ? static_cast<int>(*layer.use) + 1 : 0);
    use_->setCurrentIndex(!choices.empty() && std::ranges::min(choices) == std::ranges::max(choices) ? choices.front()
                                                                                                     : -1);
}

void LayerList::selectParts() {
    showUse();
    const std::shared_ptr<const Anatomy> anatomy = editor_.anatomy();
    const std::vector<int> keys = selectedKeys();
    std::vector<Id> parts;
    for (int layer = 0; anatomy && layer < countOf(editor_.tracing().layers); ++layer) {
        for (int cutOut = 0; contains(keys, editor_.tracing().layers[layer].key) && cutOut < countOf(anatomy->cutOuts);
             ++cutOut) {
            const Id part = pieceOfCutOut(*session_.document.creature(), cutOut);
            if (anatomy->cutOuts[cutOut].layer == anatomy->fates[layer].host && part != Id::None &&
                !contains(parts, part))
                parts.push_back(part);
        }
    }
    if (!parts.empty())
        session_.document.select(parts);
}

void LayerList::choose(std::optional<LayerUse> use) {
    editor_.choose(tr("Change the Use of a Layer"), [use, keys = selectedKeys()](Tracing& tracing) {
        for (TracedLayer& layer : tracing.layers) {
            if (contains(keys, layer.key))
                layer.use = use;
            else if (use == LayerUse::Body && layer.use == use)
                layer.use.reset();
        }
    });
    selectParts();
}

} // namespace tendril
