#pragma once

#include <QDir>

namespace tendril {

/// One of the folders that Tendril keeps for a user. They are in TENDRIL_DATA, or where the system has such data.
QDir dataFolder(const QString& name);

} // namespace tendril
