#include "rigging/analysis/layout.h"

#include "base/id.h"
#include "rigging/anatomy.h"

#include <numeric>

namespace tendril::analysis {
namespace {

/// Limbs that fork soon after they leave the body, or from a thick stalk, are each rooted after the fork.
int rootAfterForks(const std::vector<Branch>& branches, int index, double bodyRadius) {
    const CentreLine& line = branches[index].line;
    std::vector<int> forks;
    for (const Branch& other : branches)
        if (other.parent == index)
            forks.push_back(line.nearestTo(other.line.points.front()));
    std::ranges::sort(forks);
    int root = rootOf(line, branches[index].emerges, bodyRadius);
    for (const int fork : forks) {
        const double radius = line.part(root, fork).meanRadius();
        const int after = fork + static_cast<int>(line.radii[fork]);
        if (after > root && (fork - root < 3 * radius || radius > 0.42 * bodyRadius))
            root = rootOf(line, after, bodyRadius);
    }
    return root;
}

FoundLimb trunkAlong(CentreLine line, const Rooting& rooting, Layout& layout) {
    if (rooting.baseRadius > 0) {
        // The line starts at the edge, where the depth is 0 although the shape is as wide as further in.
        const int full = std::min(static_cast<int>(rooting.baseRadius), line.last() / 3);
        std::fill_n(line.radii.begin(), full, line.radii[full]);
        return {line, -1, 0, true};
    }
    const int neck = static_cast<int>(std::min(1.2 * line.radii.front(), 0.14 * line.length()));
    layout.flesh.push_back({line.part(0, neck)});
    return {line.part(neck, line.last()), -1, -1, true};
}

/// Removes eye stalks, toes, jaws and the fingers of claws, which are short compared with the real limbs.
void removeStubs(Layout& layout) {
    std::vector<double> lengths;
    for (const FoundLimb& limb : layout.limbs)
        if (!limb.isTrunk)
            lengths.push_back(limb.line.length());
    for (int index = countOf(layout.limbs) - 1; index >= 0; --index) {
        const FoundLimb& limb = layout.limbs[index];
        if (limb.isTrunk)
            continue;
        const double length = limb.line.length();
        const double slenderness = length / limb.line.meanRadius();
        const bool isTwig = limb.parent >= 0 && !layout.limbs[limb.parent].isTrunk;
        const double usual = isTwig ? layout.limbs[limb.parent].line.length() : quantileOf(lengths, 0.6);
        const bool isShort = length < std::max(0.5 * usual, 0.1 * Silhouette::span);
        const bool isCorner =
            slenderness < 3.3 && limb.line.meanRadius(0.7, 0.9) < 0.35 * limb.line.meanRadius(0.1, 0.3);
        const bool isJaw = limb.parent < 0 && layout.limbs.front().isTrunk;
        if (slenderness < 2.5 || length < 0.04 * Silhouette::span || ((isShort || isJaw) && slenderness < 6) ||
            isCorner || (isTwig && length < 0.35 * usual))
            layout.remove(index);
    }
    for (; countOf(layout.limbs) > mostLimbs; layout.isCapped = true)
        layout.remove(countOf(layout.limbs) - 1);
}

} // namespace

void Layout::keep(const std::vector<int>& kept) {
    const auto renumber = [&](int& index) {
        if (index >= 0)
            index = static_cast<int>(std::ranges::find(kept, index) - kept.begin());
    };
    std::vector<FoundLimb> moved;
    for (const int index : kept)
        renumber(moved.emplace_back(std::move(limbs[index])).parent);
    limbs = std::move(moved);
    for (Flesh& each : flesh)
        renumber(each.owner);
}

void Layout::remove(int limb) {
    const int heir = limbs[limb].parent;
    if (!limbs[limb].liesOver)
        flesh.push_back({limbs[limb].line, heir});
    for (Flesh& each : flesh)
        each.owner = each.owner == limb ? heir : each.owner;
    std::vector<int> kept;
    for (int index = 0; index < countOf(limbs); ++index) {
        limbs[index].parent = limbs[index].parent == limb ? heir : limbs[index].parent;
        if (index != limb)
            kept.push_back(index);
    }
    keep(kept);
}

void Layout::reparent(int limb, int parent) {
    limbs[limb].parent = parent;
    if (parent < limb)
        return;
    std::vector<int> kept(limbs.size());
    std::iota(kept.begin(), kept.end(), 0);
    std::ranges::stable_partition(kept, [&](int index) { return !isOn(index, limb); });
    keep(kept);
}

bool Layout::isOn(int limb, int ancestor) const {
    while (limb >= 0 && limb != ancestor)
        limb = limbs[limb].parent;
    return limb == ancestor;
}

int rootOf(const CentreLine& line, int from, double bodyRadius) {
    constexpr double flareSlope = 0.36;
    int root = std::min(from, line.last());
    for (int index = root; index < line.last(); ++index) {
        const double radius = line.radii[index];
        if (line.last() - index < 2.5 * radius)
            continue;
        const int ahead = std::min(index + std::max(static_cast<int>(0.7 * radius), 3), line.last());
        if (radius - line.radii[ahead] > flareSlope * (ahead - index))
            root = index;
        else if (radius < 0.45 * bodyRadius)
            break;
    }
    return root;
}

std::optional<double> bulbStartOf(const CentreLine& stem) {
    const int half = stem.last() / 2;
    const auto bulb = std::max_element(stem.radii.begin() + half, stem.radii.end());
    if (*bulb <= 1.7 * quantileOf(stem.part(0, half).radii))
        return std::nullopt;
    return std::max(static_cast<double>(bulb - stem.radii.begin()) - *bulb, 0.4 * stem.length());
}

Rooting uprightRootingOf(const Silhouette& shape) {
    const int row = shape.mask.height - Silhouette::margin - 1 - shape.mask.height / 40;
    std::vector<int> base;
    for (int cell = row * shape.mask.width; cell < (row + 1) * shape.mask.width; ++cell)
        if (shape.mask[cell] != 0)
            base.push_back(cell);
    const Ways ways(shape, base.empty() ? shape.thickest() : quantileOf(base));
    // A bush is as bulky to the side as upward, but it sways from the ground up.
    const bool isBush = shape.mask.centreOf(ways.bulkiest()).y() > 0.6 * shape.mask.height;
    const int top = isBush ? std::ranges::min(ways.farthestFirst()) : ways.bulkiest();
    return {shape.mask.centreOf(ways.start()), shape.mask.centreOf(top), std::clamp(0.6 * countOf(base), 4.0, 40.0)};
}

Layout layoutOf(const Silhouette& shape, const Ways& ways, const Rooting& rooting) {
    const double bodyRadius = std::max<double>(shape.depth[ways.start()], rooting.baseRadius);
    const int trunkTip = rooting.trunkTip ? shape.mask.cellAt(*rooting.trunkTip) : -1;
    const std::vector<Branch> branches = branchesOf(shape, ways, trunkTip, bodyRadius);
    Layout layout;
    layout.pivot = shape.mask.centreOf(ways.start());
    layout.flesh.push_back({lineThrough(shape, {ways.start()})});
    std::vector<int> roots;
    for (int index = 0; index < countOf(branches); ++index) {
        const auto& [line, parent, emerges] = branches[index];
        const auto finished = [&](const CentreLine& raw) { return withCentredTip(shape, raw).smoothed(); };
        if (index == 0 && rooting.trunkTip) {
            layout.limbs.push_back(trunkAlong(finished(line), rooting, layout));
            roots.push_back(line.nearestTo(layout.limbs.back().line.points.front()));
            continue;
        }
        int owner = parent;
        if (parent >= 0 && branches[parent].line.nearestTo(line.points.front()) < roots[parent])
            owner = layout.limbs[parent].parent;
        roots.push_back(rootAfterForks(branches, index, owner < 0 ? bodyRadius : 2 * line.radii.front()));
        layout.flesh.push_back({line.part(0, roots.back()), owner});
        layout.limbs.push_back(
            {finished(line.part(roots.back(), line.last())), owner, owner < 0 ? -1 : layout.limbs[owner].order - 1});
    }
    removeStubs(layout);
    return layout;
}

} // namespace tendril::analysis
