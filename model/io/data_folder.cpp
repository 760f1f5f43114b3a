#include "io/data_folder.h"

#include <QStandardPaths>

namespace tendril {

QDir dataFolder(const QString& name) {
    const QString chosen = qEnvironmentVariable("TENDRIL_DATA");
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tendril";
    return QDir(chosen.isEmpty() ? usual : chosen).absoluteFilePath(name);
}

} // namespace tendril
