#include "rigging/analysis/repairs.h"

#include "base/id.h"
#include "rigging/analysis/stroke.h"
#include "rigging/anatomy.h"

namespace tendril::analysis {
namespace {

/// How far a gesture may be from its target, in cells.
constexpr double gestureReach = 0.06 * Silhouette::span;

struct Hit {
    int part = -1;
    double gap = std::numeric_limits<double>::infinity();
};

/// The part nearest to `place`, skipping the limb `ignored` and its descendants. -1 skips nothing.
Hit nearestPart(const Layout& layout, const Vec2& place, int ignored = -1) {
    Hit best;
    const auto consider = [&](int part, double gap) {
        if (gap < best.gap && (ignored < 0 || !layout.isOn(part, ignored)))
            best = {part, gap};
    };
    for (const Flesh& flesh : layout.flesh)
        consider(flesh.owner, flesh.line.gapTo(place));
    for (int index = 0; index < countOf(layout.limbs); ++index) {
        const FoundLimb& limb = layout.limbs[index];
        const double gap = limb.line.gapTo(place);
        consider(index, limb.liesOver && gap < 1 ? gap - Silhouette::span : gap);
    }
    return best;
}

void attachWhereRooted(Layout& layout, int limb) {
    const CentreLine& line = layout.limbs[limb].line;
    const int parent = nearestPart(layout, line.points.front() - line.radii.front() * line.tangentAt(0), limb).part;
    const bool hasHead = layout.limbs.front().order != 0 || !layout.limbs.front().isTrunk;
    layout.reparent(limb, parent < 0 && !hasHead ? 0 : parent);
}

int orderBeyond(const Layout& layout, int way) {
    int farthest = 0;
    for (const FoundLimb& limb : layout.limbs)
        farthest = std::max(farthest, way * limb.order);
    return way * (farthest + 1);
}

/// Trims away the flesh that a limb's `line` now covers, such as the flesh left by a removed limb.
void clearFleshUnder(Layout& layout, const CentreLine& line) {
    for (Flesh& flesh : layout.flesh) {
        const auto isUnder = [&](const Vec2& point) {
            const int nearest = line.nearestTo(point);
            return nearest > 0 && (line.points[nearest] - point).norm() < line.radii[nearest] + 1;
        };
        const auto first = std::ranges::find_if(flesh.line.points, isUnder);
        const int kept = static_cast<int>(first - flesh.line.points.begin());
        flesh.line = kept > 0 ? flesh.line.part(0, kept - 1) : CentreLine::through({layout.pivot}, {0});
        flesh.owner = kept > 0 ? flesh.owner : -1;
    }
}

bool addLimb(Layout& layout, const Vec2& tip, const Silhouette& shape, const Ways& ways) {
    const Nearest nearest = nearestIn(shape.mask.map([&](int cell) { return ways.reach(cell); }));
    if ((shape.mask.centreOf(nearest.cell.at(tip)) - tip).norm() > gestureReach)
        return false;
    Mask taken(shape.mask.width, shape.mask.height);
    for (const FoundLimb& limb : layout.limbs)
        cover(taken, limb.line);
    cover(taken, layout.flesh.front().line);
    const CentreLine way = lineThrough(shape, ways.to(nearest.cell.at(tip), &taken));
    if (way.last() < 4)
        return false;
    const int root = rootOf(way, 0, shape.depth[shape.thickest()]);
    const CentreLine line = withCentredTip(shape, way.part(std::min(root, way.last() - 4), way.last())).smoothed();
    clearFleshUnder(layout, line);
    const int parent = nearestPart(layout, way.points.front()).part;
    layout.flesh.push_back({way.part(0, root), parent});
    layout.limbs.push_back({line, parent, parent < 0 ? -1 : layout.limbs[parent].order - 1});
    return true;
}

bool moveRoot(Layout& layout, const Vec2& from, const Vec2& to, const Silhouette& shape) {
    const auto distanceOf = [&](const FoundLimb& limb) { return (limb.line.points.front() - from).norm(); };
    const auto moved = std::ranges::min_element(layout.limbs, {}, distanceOf);
    if (moved == layout.limbs.end() || distanceOf(*moved) > std::max(gestureReach, moved->line.radii.front()))
        return false;
    const CentreLine old = moved->line;
    if (const int along = std::min(old.nearestTo(to), old.last() - 4); along > 0) {
        if (!moved->liesOver)
            layout.flesh.push_back({old.part(0, along), moved->parent});
        moved->line = old.part(along, old.last());
        return true;
    }
    const double radius = old.meanRadius(0, 0.2);
    const Vec2 root = shape.mask.centreOf(nearestIn(shape.mask).cell.at(to));
    moved->line = CentreLine::through({root}, {radius}).followedBy(old).smoothed();
    // If the shape is much wider than the limb at the new root, the limb's new stretch lies across the body.
    if (shape.depth.at(root) > 1.6 * radius && !moved->isTrunk) {
        moved->liesOver = true;
        moved->order = std::max(moved->order, 1);
    } else {
        clearFleshUnder(layout, moved->line);
    }
    if (!moved->isTrunk)
        attachWhereRooted(layout, static_cast<int>(moved - layout.limbs.begin()));
    return true;
}

bool trace(Layout& layout, const std::vector<Vec2>& stroke, const Silhouette& shape, std::optional<Role> role) {
    std::optional<CentreLine> line = lineUnder(shape, stroke);
    if (!line)
        return false;
    // The traced limb replaces any limb already found along the same line.
    for (int index = countOf(layout.limbs) - 1; index >= 0; --index) {
        const FoundLimb& limb = layout.limbs[index];
        const auto covered = std::ranges::count_if(
            limb.line.points, [&](const Vec2& at) { return line->gapTo(at) < 0.6 * limb.line.meanRadius(); });
        if (limb.isTrunk || 3 * covered <= 2 * countOf(limb.line.points))
            continue;
        for (int point = 0; point <= limb.line.last(); ++point) {
            const int beside = line->nearestTo(limb.line.points[point]);
            const double reach = (line->points[beside] - limb.line.points[point]).norm() + limb.line.radii[point];
            line->radii[beside] = std::max(line->radii[beside], reach);
        }
        layout.remove(index);
    }
    layout.limbs.push_back({*line, -1, orderBeyond(layout, 1), false, true, role});
    attachWhereRooted(layout, countOf(layout.limbs) - 1);
    return true;
}

bool changeLimb(Layout& layout, Repair::Kind kind, int index) {
    FoundLimb& limb = layout.limbs[index];
    if (kind == Repair::Kind::InFront || kind == Repair::Kind::Behind) {
        limb.order = orderBeyond(layout, kind == Repair::Kind::InFront ? 1 : -1);
        return true;
    }
    if (limb.isTrunk)
        return false;
    if (kind == Repair::Kind::RemoveLimb) {
        layout.remove(index);
    } else {
        limb.line = limb.line.reversed();
        attachWhereRooted(layout, index);
    }
    return true;
}

} // namespace

std::vector<Vec2> placesOf(const Repair& repair, const Silhouette& shape, const Vec2& pictureSize) {
    std::vector<Vec2> places;
    for (const Vec2& share : repair.points) {
        const Vec2 place = shape.fromPicture(share.cwiseProduct(pictureSize));
        places.emplace_back(place.cwiseMax(-Silhouette::span).cwiseMin(2 * Silhouette::span));
    }
    return places;
}

Silhouette withCuts(Silhouette shape, const std::vector<Repair>& repairs, const Vec2& pictureSize) {
    if (!contains(repairs, Repair::Kind::Cut, &Repair::kind))
        return shape;
    const Nearest outside = nearestIn(inverseOf(shape.mask));
    const int thickest = shape.thickest();
    for (const Repair& cut : repairs) {
        if (cut.kind != Repair::Kind::Cut || cut.points.size() < 2)
            continue;
        std::vector<Vec2> places = placesOf(cut, shape, pictureSize);
        // A stroke that stops just short of the edge was meant to reach it, so its nearer end is extended.
        if (outside.distance.at(places.front()) < outside.distance.at(places.back()))
            std::ranges::reverse(places);
        if (shape.holds(places.back()) && outside.distance.at(places.back()) < gestureReach / 2)
            places.push_back(shape.mask.centreOf(outside.cell.at(places.back())));
        for (int index = 1; index < countOf(places); ++index)
            drawLine(shape.mask, places[index - 1], places[index], 0.95, false);
    }
    shape.mask[thickest] = 1;
    shape.depth = depthOf(shape.mask);
    return shape;
}

bool crosses(const Silhouette& shape, const std::vector<Vec2>& stroke) {
    return stroke.size() > 1 && std::ranges::any_of(CentreLine::through(stroke, std::vector(stroke.size(), 0.0)).points,
                                                    [&](const Vec2& point) { return shape.holds(point); });
}

std::optional<int> partAt(const Layout& layout, const Vec2& place) {
    const Hit hit = nearestPart(layout, place);
    return hit.gap < gestureReach ? std::optional(hit.part) : std::nullopt;
}

bool repair(Layout& layout, const Repair& asked, const std::vector<Vec2>& places, const Silhouette& shape,
            const Ways& ways) {
    const Repair::Kind kind = asked.kind;
    if (places.empty())
        return false;
    if (kind == Repair::Kind::AddLimb || kind == Repair::Kind::Trace) {
        if (countOf(layout.limbs) >= mostLimbs) {
            layout.isCapped = true;
            return false;
        }
        return kind == Repair::Kind::Trace ? trace(layout, places, shape, asked.role)
                                           : addLimb(layout, places.front(), shape, ways);
    }
    if (kind == Repair::Kind::MoveRoot)
        return moveRoot(layout, places.front(), places.back(), shape);
    const int limb = partAt(layout, places.front()).value_or(-1);
    if (kind == Repair::Kind::Label && limb >= 0 && !layout.limbs[limb].isTrunk)
        return std::exchange(layout.limbs[limb].role, asked.role) != asked.role;
    return limb >= 0 && changeLimb(layout, kind, limb);
}

} // namespace tendril::analysis
