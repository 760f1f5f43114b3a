#include "rigging/analysis/welding.h"

#include "base/id.h"

#include <Eigen/SparseCholesky>

namespace tendril::analysis {
namespace {

/// Weights are solved at every other cell, which is still finer than any mesh.
constexpr int nodeGap = 2;

class Welder {
public:
    Welder(const Silhouette& shape, const Layout& layout, const Owners& owners, const Grid<float>& places, int limb)
        : shape_(shape), layout_(layout), owners_(owners), places_(places), limb_(limb), line_(layout.limbs[limb].line),
          length_(line_.length()), unknowns_(owners.width, owners.height, isFree) {}

    void weld(Grid<float>& holds) {
        std::vector<int> nodes;
        for (int row = nodeGap; row + nodeGap < owners_.height; row += nodeGap)
            for (int column = nodeGap; column + nodeGap < owners_.width; column += nodeGap)
                if (isOwn(row * owners_.width + column))
                    nodes.push_back(row * owners_.width + column);
        double lastWeld = 0;
        for (const int cell : nodes) {
            if (isWeld(cell)) {
                unknowns_[cell] = isWelded;
                lastWeld = std::max<double>(lastWeld, places_[cell]);
            }
        }
        const double fade = std::max(1.5 * line_.radii.front(), (isHinged() ? 0.1 : 0.2) * length_);
        const double freeFrom = std::min(lastWeld + fade, 0.8 * length_);
        int count = 0;
        for (const int cell : nodes)
            if (unknowns_[cell] != isWelded && places_[cell] < freeFrom)
                unknowns_[cell] = count++;
        const Eigen::VectorXf solved = solve(nodes, count);
        for (int cell = 0; cell < holds.count(); ++cell)
            if (owners_[cell] == ownerOf(limb_))
                holds[cell] = holdNear(cell, solved, freeFrom);
    }

private:
    static constexpr int isFree = -1;
    static constexpr int isWelded = -2;

    bool isOwn(int cell) const { return shape_.mask[cell] != 0 && owners_[cell] == ownerOf(limb_); }
    std::array<int, 4> besides(int cell) const {
        return {cell - nodeGap, cell + nodeGap, cell - nodeGap * owners_.width, cell + nodeGap * owners_.width};
    }

    /// Wings and jaws turn so far that a wide weld would fold, and a long one would look like rubber.
    bool isHinged() const { return layout_.limbs[limb_].role == Role::Wing || layout_.limbs[limb_].role == Role::Jaw; }

    bool isWeld(int cell) const {
        constexpr float faintEdge = 0.6F;
        const double fromRoot = (owners_.centreOf(cell) - line_.points.front()).norm();
        return fromRoot < 2 * nodeGap ||
               std::ranges::any_of(
                   besides(cell),
                   [&](int next) {
                       const int other = owners_[next] - ownerOf(0);
                       const bool isHolder =
                           other < 0 || layout_.limbs[other].isTrunk || (other != limb_ && layout_.isOn(limb_, other));
                       if (shape_.mask[next] == 0 || !isHolder)
                           return false;
                       if (isHinged())
                           return fromRoot < std::min(0.22 * length_, 2 * line_.radii.front());
                       const bool isOneFlesh = std::max({shape_.edges[cell], shape_.edges[next],
                                                         shape_.edges[(cell + next) / 2]}) < faintEdge;
                       return places_[cell] < (isOneFlesh ? std::min(0.45 * length_, 2.5 * line_.radii.front())
                                                          : std::min(0.5 * line_.radii.front() + 2, 0.2 * length_));
                   });
    }

    /// Solves Laplace's equation, with nothing flowing across the outline or a cut.
    Eigen::VectorXf solve(const std::vector<int>& nodes, int count) const {
        constexpr float leak = 1e-5F; // keeps the system solvable for a scrap with no welded or free neighbour
        std::vector<Eigen::Triplet<float>> terms;
        Eigen::VectorXf known = Eigen::VectorXf::Zero(count);
        for (const int cell : nodes) {
            const int row = unknowns_[cell];
            if (row < 0)
                continue;
            terms.emplace_back(row, row, leak);
            for (const int next : besides(cell)) {
                if (!isOwn(next))
                    continue;
                terms.emplace_back(row, row, 1);
                if (unknowns_[next] >= 0)
                    terms.emplace_back(row, unknowns_[next], -1);
                known[row] += unknowns_[next] == isWelded ? 1.0F : 0.0F;
            }
        }
        if (count == 0)
            return known;
        Eigen::SparseMatrix<float> laplacian(count, count);
        laplacian.setFromTriplets(terms.begin(), terms.end());
        return Eigen::SimplicialLDLT<Eigen::SparseMatrix<float>>(laplacian).solve(known);
    }

    /// The mean hold of the limb's nodes round the cell. With none, as in a soft edge, it goes by place.
    float holdNear(int cell, const Eigen::VectorXf& solved, double freeFrom) const {
        if (places_[cell] >= freeFrom)
            return 0;
        float sum = 0;
        float count = 0;
        const auto add = [&](int node, float) {
            if (node % owners_.width % nodeGap != 0 || node / owners_.width % nodeGap != 0 || !isOwn(node))
                return;
            sum += unknowns_[node] >= 0 ? solved[unknowns_[node]] : (unknowns_[node] == isWelded ? 1.0F : 0.0F);
            ++count;
        };
        add(cell, 0);
        owners_.around(cell, add);
        return count > 0 ? sum / count : static_cast<float>(std::min(1 - places_[cell] / freeFrom, 1.0));
    }

    const Silhouette& shape_;
    const Layout& layout_;
    const Owners& owners_;
    const Grid<float>& places_;
    int limb_;
    const CentreLine& line_;
    double length_;
    Grid<int> unknowns_; ///< for each node, its index among the unknowns, or isFree or isWelded
};

} // namespace

Grid<float> holdsOf(const Silhouette& shape, const Layout& layout, const Owners& owners, const Grid<float>& places) {
    Grid<float> holds(owners.width, owners.height, 1);
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        if (!layout.limbs[limb].isTrunk)
            Welder(shape, layout, owners, places, limb).weld(holds);
    return holds;
}

} // namespace tendril::analysis
