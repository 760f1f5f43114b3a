#pragma once

#include "rig/image.h"
#include "rig/result.h"

#include <QImage>

namespace tendril {

/// Checks that the bytes are a whole PNG, JPEG, WebP or SVG within the limits, whatever their file was called.
Result<std::shared_ptr<const ImageFile>> imageFileOf(const QByteArray& bytes);

/// From its header alone.
double pixelCountOf(QByteArray bytes);

/// Premultiplied. An SVG is drawn at a fixed size.
QImage decodePicture(const ImageFile& file);

} // namespace tendril
