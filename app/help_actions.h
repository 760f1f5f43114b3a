#pragma once

#include <QAction>
#include <QMainWindow>

namespace tendril {

/// Ways of finding out what the window can do.
class HelpActions : public QObject {
    Q_OBJECT

public:
    explicit HelpActions(QMainWindow* window);

    QList<QAction*> all;
};

} // namespace tendril
