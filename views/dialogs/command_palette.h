#pragma once

#include "views/dialogs/commands.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace tendril {

/// Finds a command by any words of its name, its menu or its tip, and runs it. It deletes itself.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(std::vector<Command> commands, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(const QString& text);
    QAction* chosen() const;
    void run();

    std::vector<Command> commands_;
    QLineEdit* words_;
    QTreeWidget* list_;
    QLabel* tip_;
};

} // namespace tendril
