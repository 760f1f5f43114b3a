#include "rigging/analysis/silhouette.h"

#include "base/id.h"
#include "image/memory.h"
#include "rigging/analysis/holes.h"
#include "rigging/analysis/outlines.h"

#include <map>
#include <numeric>

namespace tendril::analysis {
namespace {

constexpr int clearMargin = Silhouette::margin;

QRect boundsAbove(const Grid<QRgb>& pixels, int alpha) {
    QRect bounds;
    for (int row = 0; row < pixels.height; ++row) {
        const QRgb* line = &pixels[row * pixels.width];
        int left = 0;
        int right = pixels.width - 1;
        while (left <= right && qAlpha(line[left]) <= alpha)
            ++left;
        while (left <= right && qAlpha(line[right]) <= alpha)
            --right;
        if (left <= right)
            bounds |= QRect(left, row, right - left + 1, 1);
    }
    return bounds;
}

/// The shortest way between two pieces.
struct Bridge {
    float length = unreached;
    int from = 0;
    int to = 0;
};

/// One bridge for each pair of pieces that face each other, shortest first. Specks get none.
std::vector<Bridge> bridgesBetween(const Mask& mask, const Regions& pieces) {
    const auto isLarge = [&](int cell) { return mask[cell] != 0 && pieces.cells[pieces.index[cell]].size() >= 24; };
    const Nearest nearest = nearestIn(mask.map(isLarge));
    std::map<std::pair<int, int>, Bridge> shortest;
    for (int cell = 0; cell + mask.width < mask.count() && nearest.cell[cell] >= 0; ++cell) {
        for (const int next : {cell + 1, cell + mask.width}) {
            const int from = nearest.cell[cell];
            const int to = nearest.cell[next];
            if (pieces.index[from] == pieces.index[to])
                continue;
            Bridge& bridge = shortest[std::minmax(pieces.index[from], pieces.index[to])];
            if (const auto length = static_cast<float>((mask.centreOf(from) - mask.centreOf(to)).norm());
                length < bridge.length)
                bridge = {length, from, to};
        }
    }
    std::vector<Bridge> bridges;
    bridges.reserve(shortest.size());
    for (const auto& [pair, bridge] : shortest)
        bridges.push_back(bridge);
    std::ranges::stable_sort(bridges, {}, &Bridge::length);
    return bridges;
}

/// Joins nearby pieces along Kruskal's spanning tree, so that no loop is made.
void joinPieces(Mask& mask) {
    const Regions pieces = regionsOf(mask, Touching::ByCorners);
    if (pieces.cells.size() < 2)
        return;
    std::vector<int> groups(pieces.cells.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (const Bridge& bridge : bridgesBetween(mask, pieces)) {
        const int first = pieces.index[bridge.from];
        const int second = pieces.index[bridge.to];
        if (groups[first] == groups[second] || bridge.length > 0.04 * Silhouette::span)
            continue;
        std::ranges::replace(groups, int{groups[first]}, int{groups[second]});
        const double side = std::sqrt(std::min(countOf(pieces.cells[first]), countOf(pieces.cells[second])));
        drawLine(mask, mask.centreOf(bridge.from), mask.centreOf(bridge.to),
                 std::clamp(0.15 * side, 1.0, clearMargin - 0.5), true);
    }
}

Grid<float> edgesOf(const Silhouette& shape) {
    constexpr float faintestEdge = 14; // of 255; so that the shading of flat art does not count
    // Compare colours half a picture pixel to each side, if pixels are larger than cells.
    const int step = std::clamp(static_cast<int>(0.5 / shape.cellSize.x()), 1, 3);
    const auto changeAcross = [&](int cell, int stride) {
        const int before = cell - step * stride;
        const int after = cell + step * stride;
        const bool isInside = shape.mask[before] != 0 && shape.mask[after] != 0;
        return isInside ? static_cast<float>(
                              contrastOf(shape.colors[before] | qRgb(0, 0, 0), shape.colors[after] | qRgb(0, 0, 0)))
                        : 0;
    };
    std::vector<float> changes;
    Grid<float> edges = shape.mask.map([&](int cell) {
        if (shape.mask[cell] == 0 || qAlpha(shape.colors[cell]) == 0)
            return 0.0F;
        return changes.emplace_back(std::hypot(changeAcross(cell, 1), changeAcross(cell, shape.mask.width)));
    });
    const float usual = changes.empty() ? 1 : std::max(quantileOf(changes, 0.85), faintestEdge);
    for (float& edge : edges.values)
        edge = std::min(edge / usual, 2.0F);
    return edges;
}

} // namespace

int Silhouette::thickest() const {
    const Regions pieces = regionsOf(mask, Touching::ByCorners);
    return std::ranges::max(pieces.cells[pieces.largest()], {}, [this](int cell) { return depth[cell]; });
}

Vec2 Silhouette::centroid() const {
    Vec2 sum = Vec2::Zero();
    for (int cell = 0; cell < mask.count(); ++cell)
        if (mask[cell] != 0)
            sum += mask.centreOf(cell);
    return sum / areaOf(mask);
}

QRgb Silhouette::colorNear(const Vec2& place, double radius) const {
    Eigen::Array4d sum(0, 0, 0, 1);
    mask.inDisc(place, radius, [&](int cell) {
        sum += Eigen::Array4d(qRed(colors[cell]), qGreen(colors[cell]), qBlue(colors[cell]), qAlpha(colors[cell]));
    });
    const Eigen::Array4i mean = (255 * sum / sum[3]).cast<int>();
    return qRgb(mean[0], mean[1], mean[2]);
}

double Silhouette::uprightSymmetry() const {
    const double middle = centroid().x();
    const Mask both = mask.map([&](int cell) {
        const Vec2 place = mask.centreOf(cell);
        return mask[cell] != 0 && holds({2 * middle - place.x(), place.y()});
    });
    return 1.0 * areaOf(both) / areaOf(mask);
}

Silhouette paintedSilhouetteOf(const Grid<QRgb>& pixels) {
    // Low enough for see-through limbs on a solid body, and for lines that are thinner than a cell.
    constexpr double solidShare = 0.28;
    const auto faintestIn = [](const Grid<QRgb>& colors) {
        return static_cast<int>(solidShare * qAlpha(std::ranges::max(colors.values)));
    };
    const QRect bounds = boundsAbove(pixels, faintestIn(pixels));
    const QSize cells = (QSizeF(bounds.size()) * Silhouette::span / std::max(bounds.width(), bounds.height()))
                            .toSize()
                            .expandedTo({1, 1});
    const QImage cropped = allocated(imageOf(pixels).copy(bounds).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    const QImage scaled = allocated(cropped.scaled(cells, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));

    Silhouette shape;
    shape.cellSize = {1.0 * bounds.width() / cells.width(), 1.0 * bounds.height() / cells.height()};
    shape.corner = Vec2(bounds.left(), bounds.top()) - clearMargin * shape.cellSize;
    shape.colors = gridOf(scaled.copy(scaled.rect().adjusted(-clearMargin, -clearMargin, clearMargin, clearMargin)));
    const int faintest = faintestIn(shape.colors);
    shape.mask = shape.colors.map([&](int cell) { return qAlpha(shape.colors[cell]) > faintest; });
    // A few scattered specks may vanish when scaled down, and the mask must not be empty.
    if (areaOf(shape.mask) == 0)
        shape.mask[shape.mask.cellAt(Vec2(shape.mask.width, shape.mask.height) / 2)] = 1;
    shape.depth = depthOf(shape.mask);
    return shape;
}

Silhouette silhouetteOf(const Grid<QRgb>& pixels) {
    Silhouette shape = paintedSilhouetteOf(pixels);
    shape.edges = edgesOf(shape);
    fillMarkings(shape.mask);
    openLoops(shape.mask);
    partAtOutlines(shape.mask, shape.colors);
    joinPieces(shape.mask);
    shape.depth = depthOf(shape.mask);
    return shape;
}

} // namespace tendril::analysis
