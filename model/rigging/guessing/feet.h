#pragma once

#include "rigging/analysis/silhouette.h"

/// Finds the legs under a body, in an upright picture.
namespace tendril::analysis {

struct InkRun {
    int first = 0;
    int end = 0;
    int sole = 0;   ///< the lowest row that can be reached from this run without going up
    int below = -1; ///< the index of the run in the next row that leads to `sole`

    int width() const { return end - first; }
    double middle() const { return (first + end) / 2.0; }
};

/// The runs of ink in each row, from left to right. Specks are left out.
std::vector<std::vector<InkRun>> inkRunsOf(const Mask& mask);

/// The pins of up to `most` legs, from hip to foot, with the legs from left to right. Empty if fewer than two stand
/// apart. A foot may be off the ground by `slack` times the picture's height.
std::vector<std::vector<Vec2>> legsOf(const Silhouette& shape, int most, double slack);

/// Whether one of a biped's two legs bears it alone, while the other is off to one side and of another colour. That
/// other is then more likely a tail, a hand or a weapon.
bool standsOnOne(const Silhouette& shape, const std::vector<std::vector<Vec2>>& pair);

/// Invents two legs in the bottom of a body that shows no separate legs. Empty if the body lies flat on the ground.
/// With `mayOverlap`, a slim column with no gap is one leg, which hides the other.
std::vector<std::vector<Vec2>> stubsOf(const Silhouette& shape, bool mayOverlap);

} // namespace tendril::analysis
