#pragma once

#include "project/project.h"

/// Painting one chain, where no whole picture is rigged.
namespace tendril {

/// Gives a chain the picture of one tentacle, and that tentacle's curls and profile. It keeps its root, the direction
/// in which it leaves it, its length and its motion.
Result<> paintChain(Project& project, Id chain, const Image& picture);

/// That, for a curled tentacle and a chain; and otherwise placeImage().
Result<> placePicture(Project& project, Id id, const Image& picture);

/// Whether most of a chain's rest shape lies over the plain picture of the head or attachment that it is rooted on.
bool liesOnPicture(const Rig& rig, Id chain);

/// Gives such a chain the pixels under it, and fits it to them. They are taken out of its parent's picture.
Result<> liftPixels(Project& project, Id chain);

/// Gives every use of the image's source its new content, and cuts again the chains that were painted with the
/// old or lifted from it. A creature's tracing is left as it is.
Result<> repaintParts(Project& project, const Image& picture);

} // namespace tendril
