#pragma once

#include "base/geometry.h"
#include "runtime/solver/kinds.h"

#include <QImage>
#include <optional>
#include <string>
#include <vector>

namespace tendril {

/// One part's share of a picture. Positions are in the whole picture's pixels, from its top left corner, with y down.
struct CutOut {
    std::string name;
    runtime::PartKind kind = runtime::PartKind::Attachment; ///< an attachment with no parent is the head
    int parent = -1; ///< an index among the cut-outs; a parent always comes before its children
    int order = 0;   ///< the draw order: higher is in front
    int layer = 0;   ///< the key of the layer that this is cut from; 0 in a flat picture

    /// The part's own pixels, and those filled in where other parts hide it; clear elsewhere. Format_ARGB32.
    QImage pixels;
    QPoint corner; ///< the top left of `pixels` in the whole picture

    /// A smooth centre line from root to tip; a leg's hip, knee and foot; or a rigid part's pivot alone.
    std::vector<Vec2> spine;
    std::vector<double> radii; ///< at each point of the spine
    /// For each of `pixels`, row by row: its distance along the spine in pixels, measured inside the shape. Negative
    /// where the part continues under its parent, and NaN for a clear pixel. Empty for a rigid part.
    std::vector<float> places;
    /// For each of `pixels`: how much it follows the parent. Empty if that depends only on `places`.
    std::vector<float> holds;
    /// Stretches of the spine that keep their shape, as distances from the root in pixels, in order.
    std::vector<std::pair<double, double>> stiffSpans;

    std::optional<runtime::Role> role; ///< if unset, the role is guessed from the part's name and build
    int limb = 0;                      ///< the key of its line in a skeleton that the user has edited
    bool isShadow = false;
    int nearLeg = -1; ///< for a far leg that the picture hides, the index of the leg that it is a copy of
    /// A leg's foot rests at most this share of the leg's length from its hip.
    double straightest = 0.95;

    double spineLength() const;
};

} // namespace tendril
