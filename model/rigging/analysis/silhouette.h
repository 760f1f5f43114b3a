#pragma once

#include "rigging/analysis/morphology.h"

namespace tendril::analysis {

/// A picture's shape, on a grid whose size does not depend on the picture's. So the search for limbs takes the same
/// time, and finds the same limbs, at any resolution. Positions and lengths are in cells.
struct Silhouette {
    /// The number of cells along the shape's longer side.
    static constexpr double span = 320;
    static constexpr int margin = 3; ///< the clear cells on each side of the shape

    Vec2 corner = Vec2::Zero(); ///< the grid's top left, in the picture's pixels
    Vec2 cellSize = Vec2::Ones();
    Grid<QRgb> colors; ///< premultiplied
    Mask mask;         ///< clear along the grid's edges
    Grid<float> depth; ///< each cell's distance from the nearest clear cell of `mask`
    /// How sharply the colour changes at each cell. 1 is the shape's 85th percentile, and the maximum is 2.
    Grid<float> edges = {};

    Vec2 toPicture(const Vec2& place) const { return corner + place.cwiseProduct(cellSize); }
    Vec2 fromPicture(const Vec2& pixel) const { return (pixel - corner).cwiseQuotient(cellSize); }
    bool holds(const Vec2& place) const { return mask.at(place) != 0; }
    int thickest() const;
    Vec2 centroid() const;
    /// The mean colour of the paint in a disc.
    QRgb colorNear(const Vec2& place, double radius) const;
    /// The share of the shape that lies on its own mirror image, about a vertical line through its centroid.
    double uprightSymmetry() const;
};

/// The shape just as it is painted. `pixels` must not be premultiplied, nor all clear.
Silhouette paintedSilhouetteOf(const Grid<QRgb>& pixels);

/// The shape prepared for finding limbs: markings such as eyes are filled, pieces that lie close together are joined,
/// and limbs that only touch are parted.
Silhouette silhouetteOf(const Grid<QRgb>& pixels);

} // namespace tendril::analysis
