#pragma once

#include "export/destinations.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tendril {

/// Offers a lower frame rate or a range, where a sheet's takes are too long for a game's texture. Otherwise it hides.
class ExportOffers : public QWidget {
    Q_OBJECT

public:
    ExportOffers();

    void showFor(const Project& project, const ExportSettings& settings);

Q_SIGNALS:
    void taken(const ExportSettings& settings);

private:
    FewerFrames offers_;
    QLabel* reason_;
    QPushButton* slower_;
    QPushButton* shorter_;
};

} // namespace tendril
