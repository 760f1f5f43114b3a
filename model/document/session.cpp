#include "document/session.h"

#include "io/files.h"
#include "project/art_edits.h"

#include <QFileInfo>

namespace tendril {

void Session::placeImageFile(const std::vector<Id>& pieces, const QString& path) {
    document.edit(QObject::tr("Place Image"), [pieces, image = readImage(path)](Project& changed) {
        return image.map([&](const Image& picture) {
            for (const Id id : pieces)
                if (creatureOf(changed.rig, id))
                    placeImage(changed, id, picture);
        });
    });
}

void Session::exportAndRemember(const ExportSettings& settings) {
    if (QFileInfo(toQt(settings.output)) == QFileInfo(document.path())) {
        Q_EMIT exports.finished(false, QObject::tr("Nothing was exported: it would replace the project itself."));
        return;
    }
    exports.start(project(), settings);
    document.edit(QObject::tr("Export Settings"), [settings](Project& changed) {
        std::erase_if(changed.exports,
                      [&settings](const ExportSettings& old) { return old.output == settings.output; });
        changed.exports.push_back(settings);
    });
}

} // namespace tendril
