#include "rigging/analysis/drawn_ownership.h"

#include "base/id.h"
#include "rigging/analysis/stroke.h"

#include <map>

namespace tendril::analysis {
namespace {

constexpr std::uint8_t bodyOwner = ownerOf(-1);

/// Whether a point of one limb is under another that is drawn over it.
bool isCrossed(const Layout& layout, int limb, const Vec2& point) {
    for (int index = 0; index < countOf(layout.limbs); ++index)
        if (const FoundLimb& other = layout.limbs[index];
            !other.isTrunk && std::pair(other.order, index) > std::pair(layout.limbs[limb].order, limb))
            if (const int nearest = other.line.nearestTo(point);
                nearest > 0 && (other.line.points[nearest] - point).norm() < 1.3 * other.line.radii[nearest])
                return true;
    return false;
}

/// A leg is narrow, so flesh that is far from its line is more likely a tail, a claw or a belly that it touches.
Mask cellsNearLeg(const Silhouette& shape, const CentreLine& line) {
    Mask near(shape.mask.width, shape.mask.height);
    const double reach = 1.5 * quantileOf(line.radii, 0.3) + 0.15 * line.length();
    for (int index = 0; index <= line.last(); index += 4)
        near.inDisc(line.points[index], reach, [&](int cell) { near[cell] = 1; });
    return near;
}

/// What limits the cells that a limb can take.
struct LimbRoot {
    Vec2 place;
    Vec2 way;
    double reach; ///< within this distance, the limb takes no cells from behind its root
    Mask near;    ///< for a leg, the cells that it takes freely

    float costFactorAt(int cell) const {
        constexpr float farCost = 5;
        return near.count() > 0 && near[cell] == 0 ? farCost : 1;
    }
};

/// The head and the trunk count as one owner. With `mindsCrossings`, a limb does not spread from those of its points
/// that another limb covers.
Owners spreadFromLines(const Silhouette& shape, const Layout& layout, bool mindsCrossings) {
    // A line through thick flesh has this share of its depth as a head start, so that a leg does not take the belly.
    constexpr float headStart = 0.6F;
    Owners owners(shape.mask.width, shape.mask.height);
    Grid<float> costs(owners.width, owners.height, unreached);
    std::vector<int> seeds;
    const auto sow = [&](const CentreLine& line, int limb) {
        for (const Vec2& point : line.points) {
            const int cell = owners.cellAt(point);
            if (shape.mask[cell] == 0 || (limb >= 0 && mindsCrossings && isCrossed(layout, limb, point)))
                continue;
            costs[cell] = -headStart * shape.depth[cell];
            owners[cell] = ownerOf(limb);
            seeds.push_back(cell);
        }
    };
    for (const Flesh& flesh : layout.flesh)
        sow(flesh.line, flesh.owner >= 0 && !layout.limbs[flesh.owner].isTrunk ? flesh.owner : -1);
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        sow(layout.limbs[limb].line, layout.limbs[limb].isTrunk ? -1 : limb);

    std::vector<LimbRoot> roots;
    roots.reserve(layout.limbs.size());
    for (const FoundLimb& limb : layout.limbs)
        roots.push_back({limb.line.points.front(), limb.line.part(0, limb.line.last() / 4).chord().normalized(),
                         limb.line.length() * (limb.role == Role::Leg ? 4 : 0.35),
                         limb.role == Role::Leg ? cellsNearLeg(shape, limb.line) : Mask()});
    const auto costOf = [&](int from, int to, float distance) {
        if (shape.mask[to] == 0)
            return unreached;
        if (owners[from] != bodyOwner) {
            const LimbRoot& root = roots[owners[from] - ownerOf(0)];
            if (const Vec2 offset = owners.centreOf(to) - root.place;
                offset.dot(root.way) < -1 && offset.squaredNorm() < root.reach * root.reach)
                return unreached;
            distance *= root.costFactorAt(to);
        }
        return distance * (1 + 4 * shape.edges[to] * shape.edges[to]);
    };
    spread(costs, seeds, costOf, [&](int from, int to, float) { owners[to] = owners[from]; });
    return owners;
}

/// Gives the trunk those cells of the body that are nearer to the trunk's line than to the head's.
void partHeadFromTrunk(Owners& owners, const Layout& layout) {
    if (layout.limbs.empty() || !layout.limbs.front().isTrunk)
        return;
    const Mask isBody = owners.map([&](int cell) { return owners[cell] == bodyOwner; });
    Grid<float> costs(owners.width, owners.height, unreached);
    std::vector<int> seeds;
    for (const auto& [line, owner] : {std::pair(&layout.flesh.front().line, -1), {&layout.limbs.front().line, 0}}) {
        for (const Vec2& point : line->points) {
            if (const int cell = owners.cellAt(point); isBody[cell] != 0) {
                costs[seeds.emplace_back(cell)] = 0;
                owners[cell] = ownerOf(owner);
            }
        }
    }
    spread(
        costs, seeds, [&](int, int to, float distance) { return isBody[to] != 0 ? distance : unreached; },
        [&](int from, int to, float) { owners[to] = owners[from]; });
}

/// How far each cell is from the outline, or from another owner's cells.
Grid<float> ownDepthOf(const Silhouette& shape, const Owners& owners) {
    return depthOf(owners.map([&](int cell) {
        return shape.mask[cell] != 0 && owners[cell] == owners[cell + 1] && owners[cell] == owners[cell + owners.width];
    }));
}

/// An outline is costly to cross but easy to follow, so a limb creeps along its neighbour's outline. This gives back
/// each strip that is much thinner than its limb and touches another owner more than its own. A claw is therefore kept.
void returnSlivers(Owners& owners, const Silhouette& shape, const Layout& layout) {
    std::vector<float> thinnest(layout.limbs.size() + ownerOf(0), 0);
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        thinnest[ownerOf(limb)] = static_cast<float>(std::min(0.55 * layout.limbs[limb].line.meanRadius(), 8.0));
    const Grid<float> depth = ownDepthOf(shape, owners);
    Mask cores = owners.map([&](int cell) { return depth[cell] > thinnest[owners[cell]]; });
    for (const FoundLimb& limb : layout.limbs)
        for (const Vec2& point : limb.line.points)
            cores[cores.cellAt(point)] = shape.holds(point) ? 1 : 0;
    const Nearest core = nearestIn(cores);
    const Mask isThin = owners.map([&](int cell) {
        return shape.mask[cell] != 0 && owners[cell] > bodyOwner &&
               (owners[core.cell[cell]] != owners[cell] || core.distance[cell] > 1.5F * thinnest[owners[cell]] + 1);
    });
    for (const std::vector<int>& strip : regionsOf(isThin, Touching::ByCorners).cells) {
        std::vector<int> touches(thinnest.size());
        for (const int cell : strip)
            owners.around(cell, [&](int next, float) {
                touches[owners[next]] += shape.mask[next] != 0 && isThin[next] == 0 ? 1 : 0;
            });
        if (const auto most = std::ranges::max_element(touches); *most > 0)
            for (const int cell : strip)
                owners[cell] = static_cast<std::uint8_t>(most - touches.begin());
    }
}

/// A slender limb that lies across the body is the nearest line to all of the body beyond it. So where the limb touches
/// the body, it keeps only the cells within its own width of its line.
void narrowOverBody(Owners& owners, const Silhouette& shape, const CentreLine& line, std::uint8_t owner) {
    const double bare = quantileOf(line.radii, 0.3);
    if (line.length() < 9 * bare)
        return;
    std::vector<std::pair<int, int>> cells; // each cell, with the index of the line's nearest point
    std::vector<bool> touches(line.points.size());
    for (int cell = 0; cell < owners.count(); ++cell) {
        if (owners[cell] != owner || shape.mask[cell] == 0)
            continue;
        const int nearest = cells.emplace_back(cell, line.nearestTo(owners.centreOf(cell))).second;
        owners.around(cell, [&](int next, float) {
            touches[nearest] = touches[nearest] || (owners[next] == bodyOwner && shape.mask[next] != 0);
        });
    }
    const auto first = std::find(touches.begin() + line.last() / 4, touches.end(), true) - touches.begin();
    const auto end = std::find(touches.rbegin(), touches.rend(), true).base() - touches.begin();
    const std::optional<CentreLine> seen = first < end ? lineUnder(shape, line.points) : std::nullopt;
    if (!seen)
        return;
    const double width = 1.2 * std::max(quantileOf(seen->radii, 0.7), 0.8 * bare) + 1;
    for (const auto& [cell, nearest] : cells)
        if (nearest >= first && nearest < end + std::lround(width))
            owners[cell] = bodyOwner;
    for (int index = seen->nearestTo(line.points[first]); index <= seen->last(); ++index)
        owners.inDisc(seen->points[index], std::max(width, seen->radii[index] + 2),
                      [&](int cell) { owners[cell] = owners[cell] == bodyOwner ? owner : owners[cell]; });
}

/// A rigid area would tear between two owners, so all of it goes to the one that borders it most. A limb that
/// lies wholly inside the area comes first, so that it still swings.
void keepWhole(Owners& owners, const Silhouette& shape, const Layout& layout, const Mask& area) {
    std::map<std::uint8_t, int> borders;
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        if (const FoundLimb& own = layout.limbs[limb];
            !own.isTrunk &&
            std::ranges::all_of(own.line.points, [&](const Vec2& point) { return area.at(point) != 0; }))
            borders[ownerOf(limb)] = owners.count();
    for (int cell = 0; cell < owners.count(); ++cell)
        if (area[cell] != 0 && shape.mask[cell] != 0)
            owners.around(cell, [&](int next, float) {
                if (area[next] == 0 && shape.mask[next] != 0 && owners[next] != 0)
                    ++borders[owners[next]];
            });
    const auto most = std::ranges::max_element(borders, {}, [](const auto& each) { return each.second; });
    for (int cell = 0; cell < owners.count() && most != borders.end(); ++cell)
        if (area[cell] != 0 && shape.mask[cell] != 0)
            owners[cell] = most->first;
}

void measureRadii(Layout& layout, const Silhouette& shape, const Owners& owners) {
    const Grid<float> depth = ownDepthOf(shape, owners);
    for (int index = 0; index < countOf(layout.limbs); ++index) {
        CentreLine& line = layout.limbs[index].line;
        if (layout.limbs[index].isTrunk)
            continue;
        for (int point = 0; point <= line.last(); ++point)
            line.radii[point] = owners.at(line.points[point]) == ownerOf(index) ? depth.at(line.points[point]) : 0;
        // A limb's cells narrow toward its root and vanish where it is covered, but the limb is no thinner there.
        const double usual = quantileOf(line.radii, 0.65);
        const double root = std::min(std::ranges::max(line.part(0, line.last() / 4).radii), 1.5 * usual);
        for (int point = 0; point <= line.last(); ++point) {
            const double least = 5 * point < line.last() ? root : (5 * point < 4 * line.last() ? 0.7 * usual : 0);
            line.radii[point] = std::max({line.radii[point], least, 1.5});
        }
    }
}

bool hasCrossings(const Layout& layout) {
    for (int index = 0; index < countOf(layout.limbs); ++index) {
        const CentreLine& line = layout.limbs[index].line;
        for (int point = line.last() / 5; point <= line.last() && !layout.limbs[index].isTrunk; point += 4)
            if (isCrossed(layout, index, line.points[point]))
                return true;
    }
    return false;
}

} // namespace

Owners drawnOwnersOf(const Silhouette& shape, Layout& layout) {
    Owners owners = spreadFromLines(shape, layout, false);
    measureRadii(layout, shape, owners);
    if (hasCrossings(layout))
        owners = spreadFromLines(shape, layout, true);
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        if (const std::optional<Role> role = layout.limbs[limb].role; role == Role::Arm || role == Role::Tail)
            narrowOverBody(owners, shape, layout.limbs[limb].line, ownerOf(limb));
    returnSlivers(owners, shape, layout);
    for (const Mask& area : layout.rigidAreas)
        keepWhole(owners, shape, layout, area);
    for (const auto& [cells, key] : layout.gifts) {
        const auto limb = std::ranges::find(layout.limbs, key, &FoundLimb::key);
        const bool isBody = limb == layout.limbs.end() || limb->isTrunk;
        for (int cell = 0; cell < owners.count(); ++cell)
            if (cells[cell] != 0 && shape.mask[cell] != 0)
                owners[cell] = isBody ? bodyOwner : ownerOf(static_cast<int>(limb - layout.limbs.begin()));
    }
    measureRadii(layout, shape, owners);
    partHeadFromTrunk(owners, layout);
    return owners;
}

} // namespace tendril::analysis
