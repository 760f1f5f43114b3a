#pragma once

#include <QAction>

namespace tendril {

/// The user's theme and language, which are kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    explicit Preferences(QWidget* window);

    /// Call it before any window is made.
    static void apply();

    QAction* lightTheme;
    QList<QAction*> languages;
};

} // namespace tendril
