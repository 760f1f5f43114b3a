#include "document/session.h"

#include "io/files.h"
#include "project/art_edits.h"

namespace tendril {

void Session::placeImageFile(const std::vector<Id>& pieces, const QString& path) {
    document.edit(QObject::tr("Place Image"), [pieces, image = readImage(path)](Project& changed) {
        return image.map([&](const Image& picture) {
            for (const Id id : pieces)
                placeImage(changed, id, picture);
        });
    });
}

} // namespace tendril
