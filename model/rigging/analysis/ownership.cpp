#include "rigging/analysis/ownership.h"

#include "base/id.h"
#include "rigging/analysis/drawn_ownership.h"

namespace tendril::analysis {
namespace {

/// The extra cost of a step from one colour to another, which makes borders settle on painted edges.
float edgeCost(QRgb from, QRgb to, float atMost) {
    return atMost * std::min(static_cast<float>(contrastOf(from, to)) / 100, 1.0F);
}

/// Ownership spreads through the shape from the edge of each disc along each line, but never behind a limb's root.
Owners spreadOwners(const Silhouette& shape, const Layout& layout) {
    Owners owners(shape.mask.width, shape.mask.height);
    Grid<float> costs(owners.width, owners.height, unreached);
    Mask isFromRoot = owners;
    std::vector<int> seeds;
    const auto sow = [&](const CentreLine& line, int part, bool hasRoot) {
        for (int index = 0; index <= line.last(); ++index) {
            const int cell = owners.cellAt(line.points[index]);
            if (const auto cost = static_cast<float>(-line.radii[index]); shape.mask[cell] != 0 && cost < costs[cell]) {
                costs[cell] = cost;
                owners[cell] = ownerOf(part);
                isFromRoot[cell] = hasRoot && index < line.radii[index] ? 1 : 0;
                seeds.push_back(cell);
            }
        }
    };
    for (const Flesh& flesh : layout.flesh)
        sow(flesh.line, flesh.owner, false);
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        if (!layout.limbs[limb].liesOver)
            sow(layout.limbs[limb].line, limb, layout.limbs[limb].order != 0);
    const auto costOf = [&](int from, int to, float distance) {
        if (shape.mask[to] == 0)
            return unreached;
        if (isFromRoot[from] != 0) {
            const CentreLine& line = layout.limbs[owners[from] - ownerOf(0)].line;
            if ((owners.centreOf(to) - line.points.front()).dot(line.tangentAt(0)) < 0)
                return unreached;
        }
        // Markings inside a disc, where the cost is still negative, do not count as borders.
        return distance + (costs[from] > 0 ? edgeCost(shape.colors[from], shape.colors[to], 2) : 0);
    };
    spread(costs, seeds, costOf, [&](int from, int to, float) {
        owners[to] = owners[from];
        isFromRoot[to] = isFromRoot[from];
    });
    return owners;
}

/// The limb takes the cells under its discs, and any scraps beside them that are thereby cut off from their owners.
void layOver(Owners& owners, const Silhouette& shape, const CentreLine& line, std::uint8_t owner) {
    Mask under(owners.width, owners.height);
    cover(under, line);
    const double rootReach = 1.5 * line.radii.front() + 1;
    under.inDisc(line.points.front(), rootReach, [&](int cell) {
        if ((under.centreOf(cell) - line.points.front()).dot(line.tangentAt(0)) < 0)
            under[cell] = 0;
    });
    const Grid<float> gaps = nearestIn(under).distance;
    const Mask rest = owners.map([&](int cell) { return shape.mask[cell] != 0 && under[cell] == 0; });
    const Regions pieces = regionsOf(rest, Touching::BySides);
    const double reach = line.meanRadius() + 2;
    for (const std::vector<int>& piece : pieces.cells)
        if (std::ranges::all_of(piece, [&](int cell) { return gaps[cell] < reach; }))
            for (const int cell : piece)
                under[cell] = 1;
    for (int cell = 0; cell < owners.count(); ++cell)
        if (under[cell] != 0 && shape.mask[cell] != 0)
            owners[cell] = owner;
}

/// A piece that has no owner goes whole to the part beside it, or to the head if no part is near.
void adoptIslands(Owners& owners, const Mask& mask) {
    const Regions islands =
        regionsOf(mask.map([&](int cell) { return mask[cell] != 0 && owners[cell] == 0; }), Touching::ByCorners);
    if (islands.cells.empty())
        return;
    const Nearest owned = nearestIn(owners);
    for (const std::vector<int>& island : islands.cells) {
        const int closest = std::ranges::min(island, {}, [&](int cell) { return owned.distance[cell]; });
        const bool isBeside = owned.distance[closest] < 0.05 * Silhouette::span;
        for (const int cell : island)
            owners[cell] = isBeside ? owners[owned.cell[closest]] : ownerOf(-1);
    }
}

/// Evens out the jumps between places that were taken from different stretches of a line.
void smoothPlaces(Grid<float>& places, const Owners& owners, const Grid<float>& distances) {
    for (int pass = 0; pass < 3; ++pass) {
        for (int cell = places.width + 1; cell < places.count() - places.width - 1; ++cell) {
            if (distances[cell] == unreached || distances[cell] < 1)
                continue;
            for (const int step : {1, places.width}) {
                const auto isOwn = [&](int other) {
                    return owners[other] == owners[cell] && distances[other] < unreached;
                };
                if (isOwn(cell - step) && isOwn(cell + step))
                    places[cell] = (places[cell - step] + places[cell] + places[cell + step]) / 3;
            }
        }
    }
}

/// A limb is held still at place 0. So wherever it borders a part that is not its descendant, its places are lowered to
/// 0, and the border does not tear.
void weldBorders(Grid<float>& places, const Silhouette& shape, const Layout& layout, const Owners& owners) {
    constexpr float placesPerCell = 1.5F; // above 1, so that a square cut at the root changes nothing
    const auto isFree = [&](int part) {
        return part >= 0 && (layout.isDrawn ? !layout.limbs[part].isTrunk : layout.limbs[part].liesOver);
    };
    Grid<float> limits(owners.width, owners.height, unreached);
    std::vector<int> seeds;
    for (int cell = 0; cell < owners.count(); ++cell) {
        const int limb = owners[cell] - ownerOf(0);
        if (limb < 0 || shape.mask[cell] == 0 || isFree(limb))
            continue;
        owners.around(cell, [&](int next, float distance) {
            const int other = owners[next] - ownerOf(0);
            if (other != limb && distance == 1 && shape.mask[next] != 0 && !isFree(other) &&
                !layout.isOn(other, limb) && std::exchange(limits[cell], 0) != 0)
                seeds.push_back(cell);
        });
    }
    spread(
        limits, seeds,
        [&](int from, int to, float distance) {
            const bool goesOn = owners[from] == owners[to] && (shape.mask[from] != 0 || shape.mask[to] == 0);
            return goesOn && limits[from] < places[from] + 12 ? placesPerCell * distance : unreached;
        },
        [](int, int, float) {});
    for (int cell = 0; cell < places.count(); ++cell)
        places[cell] = std::min(places[cell], limits[cell]);
}

} // namespace

Owners cellOwnersOf(const Silhouette& shape, Layout& layout) {
    Owners owners = layout.isDrawn ? drawnOwnersOf(shape, layout) : spreadOwners(shape, layout);
    std::vector<int> over;
    for (int limb = 0; limb < countOf(layout.limbs); ++limb)
        if (layout.limbs[limb].liesOver && !layout.isDrawn)
            over.push_back(limb);
    std::ranges::stable_sort(over, {}, [&](int limb) { return layout.limbs[limb].order; });
    for (const int limb : over)
        layOver(owners, shape, layout.limbs[limb].line, ownerOf(limb));
    adoptIslands(owners, shape.mask);
    const Nearest owned = nearestIn(owners);
    return owners.map([&](int cell) { return owned.cell[cell] < 0 ? ownerOf(-1) : owners[owned.cell[cell]]; });
}

Grid<float> cellPlacesOf(const Silhouette& shape, const Layout& layout, const Owners& owners) {
    Grid<float> distances(owners.width, owners.height, unreached);
    Grid<int> nearest(owners.width, owners.height, -1);
    std::vector<int> seeds;
    for (int limb = 0; limb < countOf(layout.limbs); ++limb) {
        const CentreLine& line = layout.limbs[limb].line;
        for (int index = 0; index <= line.last(); ++index) {
            if (const int cell = owners.cellAt(line.points[index]); owners[cell] == ownerOf(limb)) {
                distances[cell] = 0;
                nearest[cell] = index;
                seeds.push_back(cell);
            }
        }
    }
    // The search goes a little way outside the shape, for soft edges, but at a cost that prevents short cuts over gaps.
    constexpr float outsideCost = 40;
    const auto costOf = [&](int from, int to, float distance) {
        if (owners[from] != owners[to] || (shape.mask[to] == 0 && distances[from] > 4 * outsideCost))
            return unreached;
        return shape.mask[to] != 0 ? distance : outsideCost * distance;
    };
    spread(distances, seeds, costOf, [&](int from, int to, float) { nearest[to] = nearest[from]; });

    Grid<float> places = owners.map([&](int cell) {
        if (owners[cell] < ownerOf(0))
            return 0.0F;
        const CentreLine& line = layout.limbs[owners[cell] - ownerOf(0)].line;
        const Vec2 place = owners.centreOf(cell);
        // Far outside the shape there is at most a faint glow, so only every 16th cell searches the whole line.
        const bool followsLeft =
            shape.mask[cell] == 0 && cell % owners.width % 16 > 0 && owners[cell - 1] == owners[cell];
        int& index = nearest[cell];
        if (index < 0)
            index = followsLeft ? nearest[cell - 1] : line.nearestTo(place);
        // Steps on a grid are only roughly straight, so slide along the line to the point that is truly nearest.
        for (const int way : {1, -1})
            while (index + way >= 0 && index + way <= line.last() &&
                   (line.points[index + way] - place).squaredNorm() < (line.points[index] - place).squaredNorm())
                index += way;
        const double spacing = (line.points[1] - line.points[0]).norm();
        return static_cast<float>(index * spacing + (place - line.points[index]).dot(line.tangentAt(index)));
    });
    smoothPlaces(places, owners, distances);
    weldBorders(places, shape, layout, owners);
    return places;
}

Owners pixelOwnersOf(const Grid<QRgb>& pixels, const Silhouette& shape, const Owners& cells) {
    const Mask isBorder = cells.map([&](int cell) {
        bool differs = false;
        cells.around(cell, [&](int next, float) { differs = differs || cells[next] != cells[cell]; });
        return differs && shape.cellSize.x() > 1;
    });
    std::vector<int> columns(pixels.width);
    for (int column = 0; column < pixels.width; ++column)
        columns[column] = cells.cellAt({shape.fromPicture({column + 0.5, 0}).x(), 0});
    Owners owners(pixels.width, pixels.height);
    Grid<float> costs(pixels.width, pixels.height);
    std::vector<int> unsure;
    for (int row = 0, pixel = 0; row < pixels.height; ++row) {
        const int first = cells.cellAt({0, shape.fromPicture({0, row + 0.5}).y()});
        for (int column = 0; column < pixels.width; ++column, ++pixel) {
            if (pixels[pixel] == 0)
                continue;
            owners[pixel] = cells[first + columns[column]];
            if (isBorder[first + columns[column]] != 0) {
                costs[pixel] = unreached;
                unsure.push_back(pixel);
            }
        }
    }
    std::vector<int> seeds;
    for (const int pixel : unsure)
        owners.around(pixel, [&](int next, float distance) {
            if (distance == 1 && owners[next] != 0 && costs[next] == 0)
                seeds.push_back(next);
        });
    const auto cellSize = static_cast<float>(shape.cellSize.x());
    spread(
        costs, seeds,
        [&](int from, int to, float distance) {
            return costs[from] > 8 * cellSize ? unreached : distance + edgeCost(pixels[from], pixels[to], 3 * cellSize);
        },
        [&](int from, int to, float) { owners[to] = owners[from]; });
    return owners;
}

void keepSquaresWhole(Owners& owners, int side, const QPoint& corner) {
    const auto middleOf = [side](int place, int first, int end) {
        return std::clamp(place - (place + side - first % side) % side + side / 2, 0, end - 1);
    };
    for (int row = 0, pixel = 0; row < owners.height; ++row) {
        const int first = middleOf(row, corner.y(), owners.height) * owners.width;
        for (int column = 0; column < owners.width; ++column, ++pixel)
            if (owners[pixel] != 0)
                owners[pixel] = owners[first + middleOf(column, corner.x(), owners.width)];
    }
}

} // namespace tendril::analysis
