#pragma once

#include "project/project.h"

/// Changes that come from a picture or a drawn stroke.
namespace tendril {

/// Puts a picture on a head or a part, and shapes it so that the picture looks as it was painted.
void placeImage(Project& project, Id id, const Image& image);

/// Gives whatever shows the image's source whole its new content, in the rig and in keys.
void replaceImage(Project& project, const Image& image);

/// Gives a chain the length, angle and rest shape of a stroke. It is in the frame of the chain's root, and has length.
void shapeAfterStroke(Part& part, const std::vector<Vec2>& stroke);

} // namespace tendril
