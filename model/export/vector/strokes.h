#pragma once

#include "export/drawable.h"

namespace tendril {

/// One closed Bezier path and its paint, as flat lists of numbers so that each list can be keyed.
/// Distances are in world units from the drawable's origin, or for a figure from its pivot; colours run from 0 to 1.
struct Stroke {
    std::vector<Vec2f> path;     ///< for each corner: its place, then its arriving and leaving handles, relative to it
    std::vector<Vec2f> gradient; ///< where the first stop and the last are; none for a flat colour
    std::vector<Color> stops;
    std::vector<double> stopPlaces;
    double lineWidth = 0;
    bool isLine = false; ///< an outline, and not a fill
};

/// What decides how many strokes a drawable has and how many corners they have. It must hold for a whole clip.
struct StrokePlan {
    bool shaded = false;
    bool outlined = false;
    bool opaque = true;
    int ribsPerSegment = 1;
};

/// Widens `plan` so that it can draw this drawable too.
void planFor(StrokePlan& plan, const Drawable& drawable);

/// Back to front. Slices overlap by `overlap` units, so that no seam shows between them.
std::vector<Stroke> ribbonStrokes(const Drawable& drawable, const StrokePlan& plan, float overlap);
std::vector<Stroke> figureStrokes(const Look& look, const StrokePlan& plan, float overlap);

} // namespace tendril
