#pragma once

#include "document/session.h"

#include <QPointer>

class QAction;
class QMessageBox;

namespace tendril {

/// Asks what to do about work that a crash left behind, and about a file that something else has changed or opened.
class SafetyPrompts : public QObject {
    Q_OBJECT

public:
    /// `mayDiscard` asks about the open project's unsaved work.
    SafetyPrompts(Session& session, QWidget* window, std::function<bool()> mayDiscard);

    /// Returns whether there was anything to offer.
    bool offerRecovery();

    QAction* recover;

private:
    void answerChangeOnDisk();
    void reload();

    Session& session_;
    QWidget* window_;
    std::function<bool()> mayDiscard_;
    QPointer<QMessageBox> changePrompt_;
};

} // namespace tendril
