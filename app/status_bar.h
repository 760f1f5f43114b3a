#pragma once

#include "document/session.h"

#include <QStatusBar>

namespace tendril {

/// Shows tips, why an edit was refused, and how an export is going.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Session& session);
};

} // namespace tendril
