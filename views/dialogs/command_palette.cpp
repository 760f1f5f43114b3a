#include "views/dialogs/command_palette.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

#include <map>

namespace tendril {
namespace {

/// 0 is the best match, and -1 is none.
int rankOf(const Command& command, const QString& text) {
    const auto hasEveryWord = [words = text.split(' ', Qt::SkipEmptyParts)](const QString& within) {
        return std::ranges::all_of(
            words, [&within](const QString& word) { return within.contains(word, Qt::CaseInsensitive); });
    };
    if (command.name().startsWith(text.trimmed(), Qt::CaseInsensitive))
        return 0;
    if (hasEveryWord(command.menu + ' ' + command.name()))
        return 1;
    return hasEveryWord(command.menu + ' ' + command.name() + ' ' + command.action->statusTip()) ? 2 : -1;
}

} // namespace

CommandPalette::CommandPalette(std::vector<Command> commands, QWidget* parent)
    : QDialog(parent), commands_(std::move(commands)), words_(new QLineEdit), list_(new QTreeWidget),
      tip_(plainLabel({}, true)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find a Command"));
    words_->setPlaceholderText(tr("Type what you want to do"));
    words_->setAccessibleName(windowTitle());
    words_->setTextMargins(4, 4, 4, 4);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tip_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{words_, list_, tip_})
        layout->addWidget(widget);
    resize(600, 420);

    connect(words_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(words_, &QLineEdit::returnPressed, this, &CommandPalette::run);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this] { tip_->setText(chosen() ? chosen()->statusTip() : QString()); });
    search({});
}

void CommandPalette::search(const QString& text) {
    std::multimap<std::pair<bool, int>, int> found; // those that can run now come first
    for (int index = 0; index < std::ssize(commands_); ++index)
        if (const int rank = commands_[index].action ? rankOf(commands_[index], text) : -1; rank >= 0)
            found.emplace(std::pair(!commands_[index].action->isEnabled(), rank), index);
    list_->clear();
    for (const auto& [order, index] : found) {
        const Command& command = commands_[index];
        auto* item = new QTreeWidgetItem(
            list_, {command.name() + (command.action->isChecked() ? "  ✓" : ""), command.menu, command.keys()});
        item->setData(0, Qt::UserRole, index);
        item->setForeground(1, theme::dim);
        item->setDisabled(order.first);
    }
    if (!found.empty() && !found.begin()->first.first)
        list_->setCurrentItem(list_->topLevelItem(0));
    else
        tip_->setText(found.empty() ? tr("No command has those words.")
                                    : tr("That needs something else to be selected or recorded first."));
}

QAction* CommandPalette::chosen() const {
    const QTreeWidgetItem* item = list_->currentItem();
    return item && !item->isDisabled() ? commands_[item->data(0, Qt::UserRole).toInt()].action.data() : nullptr;
}

void CommandPalette::run() {
    if (QAction* action = chosen()) {
        accept();
        // Later, so that it finds the keyboard back where it was.
        QMetaObject::invokeMethod(
            action,
            [action, corner = geometry().topLeft()] {
                action->menu() ? action->menu()->popup(corner) : action->trigger();
            },
            Qt::QueuedConnection);
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
        return;
    }
    QTreeWidgetItem* next = list_->topLevelItem(list_->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1));
    if (next && !next->isDisabled())
        list_->setCurrentItem(next);
}

} // namespace tendril
