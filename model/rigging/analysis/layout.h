#pragma once

#include "rig/tracing.h"
#include "rigging/analysis/skeleton.h"

#include <optional>

namespace tendril::analysis {

/// Where a creature's tree of limbs starts in its silhouette.
struct Rooting {
    Vec2 start = Vec2::Zero();
    std::optional<Vec2> trunkTip; ///< none where the head is the whole body
    double baseRadius = 0;        ///< above 0 if the trunk stands on `start` and has no head
};

struct FoundLimb {
    CentreLine line; ///< from root to tip
    int parent = -1; ///< the index of another limb, or -1 for the head
    int order = -1;  ///< the draw order; the body's is 0
    bool isTrunk = false;
    bool liesOver = false;            ///< lies over other parts, so that only colour tells it from them
    std::optional<Role> role = {};    ///< unset if the role is to be guessed
    int key = 0;                      ///< the key of its line in a skeleton that the user has edited
    std::optional<int> finStart = {}; ///< for a fish's trunk, the index at which its stiff tail fin begins
};

/// The centre line of a region that does not move by itself, such as that between the body's centre and a limb's root.
struct Flesh {
    CentreLine line;
    int owner = -1; ///< the index of a limb, or -1 for the head
};

/// The parts that a silhouette is divided into.
struct Layout {
    Vec2 pivot = Vec2::Zero();    ///< of the head
    std::vector<FoundLimb> limbs; ///< each after its parent
    std::vector<Flesh> flesh;
    bool isCapped = false; ///< there were more than mostLimbs limbs
    bool isDrawn = false;  ///< made from a skeleton, not from what stands out of the silhouette
    int bodyKey = 0;
    std::vector<std::pair<Mask, int>> gifts; ///< cells, and the key of the limb that they have been given to
    std::vector<Mask> rigidAreas;

    /// The limb's pixels and children go to its parent.
    void remove(int limb);
    /// `parent` must be neither the limb itself nor one of its descendants.
    void reparent(int limb, int parent);
    bool isOn(int limb, int ancestor) const;

private:
    /// Keeps these limbs, in this order.
    void keep(const std::vector<int>& kept);
};

/// The index, `from` or later, at which a branch has left the body: where the flare at its base ends.
int rootOf(const CentreLine& line, int from, double bodyRadius);

/// The index at which a bulb at the far end of a stem begins, such as a flower or a flytrap's head; nothing for none.
std::optional<double> bulbStartOf(const CentreLine& stem);

/// The rooting of a plant that stands on the bottom of its picture.
Rooting uprightRootingOf(const Silhouette& shape);

Layout layoutOf(const Silhouette& shape, const Ways& ways, const Rooting& rooting);

} // namespace tendril::analysis
