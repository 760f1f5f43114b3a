#pragma once

#include "document/session.h"

class QAction;
class QMenu;

namespace tendril {

/// The commands that make takes without recording, and that edit the current one. Lists have separators.
class TakeActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of its dialogs.
    TakeActions(Session& session, QWidget* window);

    QList<QAction*> making;
    QList<QAction*> managing;
    QList<QAction*> cutting;
    QList<QAction*> looping;
    QAction* loop;
    QAction* addMarker;

private:
    const Take& take() const { return *session_.document.currentTake(); }
    double playhead() const { return session_.playback.snapped(session_.playback.time()); }
    void makeMaking();
    void makeManaging();
    void makeCutting();
    void makeLooping();
    QAction* flagAction(const char* name, const QString& text, const char* icon, bool Take::* flag,
                        const QList<QKeySequence>& keys = {});
    void askForRoute(const QString& name, const std::function<Route(const Creature&, double seconds)>& route);
    void addAndShow(const QString& label, const std::function<Id(Project&)>& make);

    void listJoins(QMenu& menu);
    void listLoopPoints(QMenu& menu);
    void refresh();

    Session& session_;
    QWidget* window_;
    std::vector<std::pair<QAction*, std::function<bool()>>> checks_;
};

} // namespace tendril
