#include "skin/spine.h"

#include <numbers>
#include <optional>

namespace tendril {
namespace {

constexpr double ribGap = 0.06;     // units; long chains make do with fewer ribs
constexpr float widestTurn = 0.22F; // radians between neighbouring ribs
constexpr double degreesPerRadian = 180 / std::numbers::pi;

std::vector<Vec2f> smoothCentres(std::span<const Vec2f> points, int pieces) {
    const int last = countOf(points) - 1;
    const auto wayOf = [&](int segment) {
        const int start = std::clamp(segment, 0, last - 1);
        return unitOr(points[start + 1] - points[start], Vec2f::Zero());
    };
    std::vector<Vec2f> centres;
    centres.reserve(last * pieces + 1);
    for (int segment = 0; segment < last; ++segment) {
        // Tangents are scaled by this segment alone, so that a long neighbour cannot make it loop.
        const float halfLength = (points[segment + 1] - points[segment]).norm() / 2;
        const Vec2f leaving = (wayOf(segment - 1) + wayOf(segment)) * halfLength;
        const Vec2f arriving = (wayOf(segment) + wayOf(segment + 1)) * halfLength;
        for (int piece = 0; piece < pieces; ++piece) {
            const float t = static_cast<float>(piece) / static_cast<float>(pieces);
            centres.emplace_back(mix(points[segment], points[segment + 1], t * t * (3 - 2 * t)) +
                                 t * (1 - t) * ((1 - t) * leaving - t * arriving));
        }
    }
    centres.push_back(points.back());
    return centres;
}

float turnBetween(const Rib& from, const Rib& to) {
    return static_cast<float>(degreesOf(Vec2(from.tangent.dot(to.tangent), cross(from.tangent, to.tangent))) /
                              degreesPerRadian);
}

void addRoundJoin(std::vector<Rib>& ribs, const Rib& to) {
    const Rib from = ribs.back();
    if (from.tangent.dot(to.tangent) > 1 - widestTurn * widestTurn / 2)
        return;
    const float turn = turnBetween(from, to);
    const int pieces = static_cast<int>(std::abs(turn) / widestTurn) + 1;
    for (int piece = 1; piece < pieces; ++piece) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        ribs.push_back({mix(from.centre, to.centre, share),
                        turned<Vec2f>(from.tangent, direction(turn * share * degreesPerRadian).cast<float>()),
                        mix(from.place, to.place, share), mix(from.radius, to.radius, share)});
    }
}

std::optional<Vec2f> crossing(const Vec2f& a, const Vec2f& aEnd, const Vec2f& b, const Vec2f& bEnd) {
    const Vec2f alongA = aEnd - a;
    const Vec2f alongB = bEnd - b;
    const float area = cross(alongA, alongB);
    if (area == 0)
        return std::nullopt;
    const float shareA = cross<Vec2f>(b - a, alongB) / area;
    const float shareB = cross<Vec2f>(b - a, alongA) / area;
    if (shareA < 0 || shareA > 1 || shareB < 0 || shareB > 1)
        return std::nullopt;
    return a + alongA * shareA;
}

/// The edge runs backward from `first` to `last`. Gathers that loop into the point where the edge crosses itself,
/// and returns the last vertex gathered; or nothing, where it does not cross itself nearby.
std::optional<int> gatherLoop(std::vector<Vec2f>& edge, const std::vector<Rib>& ribs, int first, int last) {
    constexpr int mostRibs = 80;
    const float reach = 4 * ribs[first].radius;
    const auto isNear = [&](int rib, int other) {
        return rib >= 0 && rib < countOf(ribs) && std::abs(rib - other) < mostRibs &&
               (ribs[rib].centre - ribs[other].centre).norm() < reach;
    };
    for (int before = first; before > 0 && isNear(before, first); --before) {
        for (int after = last; after + 1 < countOf(ribs) && isNear(after, last); ++after) {
            if (const auto crease = crossing(edge[before - 1], edge[before], edge[after], edge[after + 1])) {
                std::fill(edge.begin() + before, edge.begin() + after + 1, *crease);
                return after;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Rib> evenRibs(const Part& chain, std::span<const Vec2f> points, const Vec2f& axis, int pieces) {
    const std::vector<Vec2f> centres = smoothCentres(points, pieces);
    const int last = countOf(centres) - 1;
    std::vector<Rib> ribs;
    ribs.reserve(centres.size());
    for (int index = 0; index <= last; ++index) {
        const double place = static_cast<double>(index) / last;
        const Vec2f chord = centres[std::min(index + 1, last)] - centres[std::max(index - 1, 0)];
        ribs.push_back({centres[index], unitOr(chord, ribs.empty() ? axis : ribs.back().tangent),
                        static_cast<float>(place), static_cast<float>(chain.halfWidthAt(place))});
    }
    return ribs;
}

std::vector<Rib> ribsOf(const Part& chain, std::span<const Vec2f> points, const Vec2f& axis) {
    const int pieces =
        std::clamp(std::min(96 / (countOf(points) - 1),
                            static_cast<int>((chain.isLeg() ? chain.length / 12 : chain.spacing) / ribGap) + 1),
                   1, 32);
    std::vector<Rib> ribs;
    ribs.reserve(points.size() * pieces);
    for (const Rib& rib : evenRibs(chain, points, axis, pieces)) {
        if (!ribs.empty())
            addRoundJoin(ribs, rib);
        ribs.push_back(rib);
    }
    return ribs;
}

std::vector<Vec2f> edgeOf(const std::vector<Rib>& ribs, float side) {
    std::vector<Vec2f> edge(ribs.size());
    std::ranges::transform(ribs, edge.begin(), [side](const Rib& rib) -> Vec2f {
        return rib.centre + leftOf(rib.tangent) * rib.radius * side;
    });
    const auto runsBack = [&](int rib) {
        return rib + 1 < countOf(ribs) &&
               (edge[rib + 1] - edge[rib]).dot(ribs[rib].tangent + ribs[rib + 1].tangent) < -1e-6F;
    };
    for (int first = 0; first < countOf(ribs); ++first) {
        if (!runsBack(first))
            continue;
        int last = first;
        while (runsBack(last))
            ++last;
        if (const auto gathered = gatherLoop(edge, ribs, first, last)) {
            first = *gathered;
            continue;
        }
        // A tight curl, or a bend at the very end: the ribs stop at the centre of the bend.
        for (int rib = first + 1; rib <= last; ++rib) {
            const float bendRadius = (ribs[rib].centre - ribs[rib - 1].centre).norm() /
                                     std::max(std::abs(turnBetween(ribs[rib - 1], ribs[rib])), 1e-6F);
            edge[rib] = ribs[rib].centre + leftOf(ribs[rib].tangent) * std::min(bendRadius, ribs[rib].radius) * side;
        }
        first = last - 1;
    }
    return edge;
}

} // namespace tendril
