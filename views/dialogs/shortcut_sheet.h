#pragma once

#include "views/dialogs/commands.h"

#include <QDialog>

namespace tendril {

/// The keys of every command, and the gestures that are in no menu. It deletes itself.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const std::vector<Command>& commands, QWidget* parent);
};

} // namespace tendril
