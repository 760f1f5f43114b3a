#include "base/id.h"
#include "rigging/analysis/morphology.h"
#include "rigging/layers/cels.h"

#include <numeric>

namespace tendril::layering {
namespace {

double bulkOf(const Cel& cel) {
    return cel.footprint.radius * std::sqrt(cel.footprint.area());
}

/// A long body hangs from its head, so it is thickness that counts.
int bodyAmong(const std::vector<Cel>& cels) {
    const auto claimOf = [](const Cel& cel) {
        const bool isTube = cel.footprint.elongation() > 12;
        double weight = namesLimb(cel.hint) || cel.hint == Hint::Rigid ? 0.6 : 1;
        if (cel.hint == Hint::Head || (cel.hint == Hint::Body && !isTube))
            weight = cel.hint == Hint::Head ? 1.3 : 1.8;
        return std::tuple(cel.use == LayerUse::Body, !cel.use,
                          weight * cel.footprint.radius * std::pow(cel.footprint.elongation(), 0.1));
    };
    return static_cast<int>(std::ranges::max_element(cels, {}, claimOf) - cels.begin());
}

/// One for each large island, where some of those are limbs. Specks go to the nearest.
std::vector<Cel> islandsOf(const Cel& cel, const Board& board) {
    const Footprint& print = cel.footprint;
    if (cel.use && cel.use != LayerUse::Limbs)
        return {cel};
    const analysis::Regions regions = analysis::regionsOf(print.ink, analysis::Touching::ByCorners);
    const int fewest = std::max(countOf(regions.cells[regions.largest()]) / 8, 12);
    const auto isLarge = [&](int region) { return region >= 0 && countOf(regions.cells[region]) >= fewest; };
    std::vector<int> large;
    for (int region = 0; region < countOf(regions.cells); ++region)
        if (isLarge(region))
            large.push_back(region);
    if (large.size() < 2 || countOf(large) > mostLimbs)
        return {cel};
    const analysis::Grid<int> nearest =
        analysis::nearestIn(print.ink.map([&](int cell) { return isLarge(regions.index[cell]); })).cell;
    std::vector<Cel> islands;
    for (const int region : large) {
        Cel& island = islands.emplace_back(Cel{cel.layers, cel.name, cel.hint});
        island.use = cel.use ? std::optional(LayerUse::Chain) : std::nullopt;
        island.pixels = board.shareOf(cel.pixels, [&](int cell) { return regions.index[nearest[cell]] == region; });
        island.footprint = Footprint(island.pixels, board);
    }
    const auto isLong = [](const Cel& island) { return island.footprint.elongation() > 7; };
    if (!cel.use && (cel.hint == Hint::Rigid || std::ranges::none_of(islands, isLong)))
        return {cel};
    std::ranges::stable_sort(islands, {}, [](const Cel& island) { return island.footprint.box.center().x(); });
    return islands;
}

/// 0 where they do not touch. A cel hangs on the nearest thing that it lies wholly on; or else on what it overlaps,
/// and a thick thing counts for more than a limb that it only crosses.
double holdOn(const std::vector<Cel>& cels, int child, int parent, const Tracing& tracing) {
    const Footprint& holder = cels[parent].footprint;
    const double share = cels[child].footprint.shareIn(holder.near);
    if (share > 0.9 && parent < child)
        return 1e6 + parent;
    const TracedLayer& own = tracing.layers[cels[child].layers.front()];
    const bool isBeside = !own.groups.empty() && own.group == tracing.layers[cels[parent].layers.front()].group;
    const bool areBothLimbs = cels[child].footprint.elongation() > 7 && holder.elongation() > 7;
    return std::sqrt(share) * holder.radius * holder.radius * (isBeside && !areBothLimbs ? 3 : 1);
}

} // namespace

std::vector<int> joinCels(CelStack& stack, const Tracing& tracing) {
    std::vector<Cel>& cels = stack.cels;
    const std::vector<Cel> whole = std::exchange(cels, {});
    std::vector<int> joined;
    for (int index = 0, body = bodyAmong(whole); index < countOf(whole); ++index) {
        if (index == body)
            joined.push_back(countOf(cels));
        std::ranges::move(index == body || countOf(cels) > mostCutOuts ? std::vector{whole[index]}
                                                                       : islandsOf(whole[index], stack.board),
                          std::back_inserter(cels));
    }

    // The bulkiest that touches the tree joins it next, so that a head is there before its eyes look for it.
    std::vector<int> waiting(cels.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::erase(waiting, joined.front());
    std::ranges::stable_sort(waiting, std::greater(), [&](int cel) { return bulkOf(cels[cel]); });
    std::vector<double> holds(cels.size());
    while (!waiting.empty()) {
        for (const int cel : waiting) {
            if (const double hold = holdOn(cels, cel, joined.back(), tracing); hold > holds[cel]) {
                holds[cel] = hold;
                cels[cel].parent = joined.back();
            }
        }
        auto next = std::ranges::find_if(waiting, [&](int cel) { return holds[cel] > 0; });
        if (next == waiting.end()) {
            next = waiting.begin();
            cels[*next].parent = joined.front();
        }
        joined.push_back(*next);
        waiting.erase(next);
    }
    return joined;
}

} // namespace tendril::layering
