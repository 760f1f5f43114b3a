#pragma once

#include <QImage>

namespace tendril {

/// Least finds only runs of one byte. It takes under half of the time, and smooth pictures grow by under a tenth.
enum class PngEffort { Usual, Least };

/// Leaves Format_ARGB32 as it is, so that a large page is not copied. Anything else becomes Format_RGBA8888, which is
/// PNG's own order of bytes.
QImage withStraightAlpha(QImage image);

/// The PNG is marked as Tendril's, so that a later export can tell its own leftovers from the user's files.
QByteArray encodePng(const QImage& image, PngEffort effort = PngEffort::Usual);
bool isOurPng(const QString& path);

} // namespace tendril
