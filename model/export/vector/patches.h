#pragma once

#include "export/skeleton/placement.h"
#include "render/shape.h"

#include <QImage>

namespace tendril {

/// The placement that takes `offsets`, whose mean is zero, nearest to `positions`.
Placement fittedPlacement(const std::vector<Vec2>& offsets, const std::vector<Vec2>& positions);

/// A stretch of a skin as one flat picture, for formats that cannot bend one. Neighbours overlap.
struct RigidPatch {
    QImage picture; ///< along its part from left to right
    QPointF pivot;  ///< pixels
    std::vector<int> vertices;
    std::vector<Vec2> offsets; ///< of `vertices` from the pivot, in the picture's pixels, with y up

    /// The pivot in the world, and the turn and the units for each pixel that fit the picture best to the posed skin.
    Placement placementOn(const Shape& shape) const;
};

/// A skin's patches from root to tip; a figure has one. `picture` is the look's own, at any size.
std::vector<RigidPatch> patchesOf(const Look& look, const QImage& picture);

} // namespace tendril
