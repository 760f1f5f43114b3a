#pragma once

#include "motion/pose.h"
#include "skin/shape.h"

namespace tendril {

/// Where a point of a figure's box, which runs from -0.5 to 0.5 each way, is in its anchor's frame.
Vec2f fromFigureBox(const Piece& figure, const Vec2& point);

/// Adds a head or an attachment, and then its eyes.
void addFigure(std::vector<Shape>& shapes, const Piece& figure, const Anchor& anchor, const Vec2& origin);

} // namespace tendril
