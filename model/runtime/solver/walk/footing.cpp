#include "runtime/solver/walk/footing.h"

namespace tendril::runtime {
namespace {

/// The cosine of the steepest edge that can be stood on: 55°.
constexpr float steepest = 0.57F;

/// Calls `visit` with each surface as a capsule with no radius, whose left is up.
template <typename Visitor>
void forEachTread(const Step& step, const Vec2& origin, const Visitor& visit) {
    step.forEachSolid([&](const Solid& solid, int /*prop*/) {
        Collider<float> tread = solid.seenFrom(origin);
        if (solid.edge == Solid::Edge::Open && tread.axis.x < 0)
            tread.axis = -tread.axis;
        if (tread.isFloor != 0)
            tread.halfLength = infinite;
        else if (solid.edge != Solid::Edge::None)
            tread.centre += tread.axis.left() * tread.radius;
        if (tread.isFloor != 0 ? tread.axis.x > 0.1F : solid.edge != Solid::Edge::None && tread.axis.x > steepest)
            visit(tread);
    });
}

/// Whether something else lies over a place on a tread.
bool isCovered(const Step& step, const Vec2& origin, const Vec2f& place) {
    const Vec2f above = place + Vec2f{0, 0.01F};
    const auto floor = floorUnder(step, origin, above);
    return (floor && floor->contactWith(above).distance < 0) || isUnderground(step, origin, above);
}

/// Of the highest surface that is under a place, or else of the lowest over it.
std::optional<float> heightUnder(const Step& step, const Vec2& origin, const Vec2f& place) {
    std::optional<float> best;
    const auto rank = [&place](float height) { return std::pair(height > place.y, std::abs(height - place.y)); };
    forEachTread(step, origin, [&](const Collider<float>& tread) {
        const float along = (place.x - tread.centre.x) / tread.axis.x;
        const float height = tread.centre.y + tread.axis.y * along;
        // A little over, so that no sample falls between two edges.
        if (std::abs(along) <= tread.halfLength + tread.radius + 1e-3F && (!best || rank(height) < rank(*best)) &&
            !isCovered(step, origin, {place.x, height}))
            best = height;
    });
    return best;
}

struct Lie {
    float height;
    float slope;
};

/// The line that best fits the ground within `reach` of a place. Its samples are fixed in the world and fade out toward
/// the ends, so it crosses steps smoothly with no memory, and is exact on a plane.
std::optional<Lie> lieOfGround(const Step& step, const Vec2& origin, const Vec2f& place, double reach) {
    constexpr int samplesEachWay = 6;
    const double gap = reach / samplesEachWay;
    const double middle = origin.x + place.x;
    double total = 0;
    Vec2 sum;
    Vec2 products;
    for (int sample = 1 - samplesEachWay; sample <= samplesEachWay; ++sample) {
        const double x = (std::floor(middle / gap) + sample) * gap - middle;
        const double weight = smoothStep(1 - std::abs(x) / reach);
        if (const auto height = heightUnder(step, origin, {place.x + static_cast<float>(x), place.y})) {
            total += weight;
            sum += Vec2{x, *height} * weight;
            products += Vec2{x, *height} * (x * weight);
        }
    }
    if (total < 1e-6)
        return std::nullopt;
    const Vec2 mean = sum / total;
    const Vec2 spread = products / total - mean * mean.x;
    const double slope = clamped(spread.y / (spread.x + 1e-6), -1.0, 1.0);
    return Lie{static_cast<float>(mean.y - slope * mean.x), static_cast<float>(slope)};
}

} // namespace

std::optional<Collider<float>> floorUnder(const Step& step, const Vec2& origin, const Vec2f& point) {
    std::optional<Collider<float>> nearest;
    step.forEachSolid([&](const Solid& solid, int /*prop*/) {
        if (solid.collider.isFloor == 0)
            return;
        const Collider<float> floor = solid.seenFrom(origin);
        if (!nearest || floor.contactWith(point).distance < nearest->contactWith(point).distance)
            nearest = floor;
    });
    return nearest;
}

bool hasGround(const Step& step) {
    return (!step.rig->edges.empty() && step.input.keepsOwnScenery) ||
           std::ranges::any_of(step.input.scenery, [](const Solid& solid) { return solid.edge != Solid::Edge::None; });
}

std::optional<Foothold> footholdNear(const Step& step, const Vec2& origin, const Vec2f& wanted, const LegReach& leg) {
    std::optional<Foothold> nearest;
    float least = infinite;
    forEachTread(step, origin, [&](const Collider<float>& tread) {
        const Vec2f middle = tread.centre + tread.axis.left() * leg.footRadius;
        const float drop = tread.axis.cross(leg.hip - middle);
        if (drop <= 0 || drop >= leg.length)
            return;
        const float under = tread.axis.dot(leg.hip - middle);
        const float spare = std::sqrt(leg.length * leg.length - drop * drop);
        const float half = std::max(tread.halfLength - leg.footRadius - tread.radius, 0.0F);
        const float first = std::max(under - spare, -half);
        const float last = std::min(under + spare, half);
        if (first > last)
            return;
        const Vec2f place = middle + tread.axis * clamped(tread.axis.dot(wanted - middle), first, last);
        // A stride keeps its length over a step, so height counts for less.
        const Vec2f miss{place.x - wanted.x, (place.y - wanted.y) * 0.4F};
        if (miss.dot(miss) < least && !isCovered(step, origin, place)) {
            least = miss.dot(miss);
            nearest = {place, tread.axis.left(), tread.moved};
        }
    });
    return nearest;
}

Stance stanceOf(const Step& step, int creature, const Anchor& head) {
    const Creature& walker = step.rig->creatures[creature];
    const CreatureState& state = step.state.creatures[creature];
    const GaitParameters& gait = step.parameters[walker.gait];
    const auto height = static_cast<float>(gait.standHeight);
    if (walker.legView == LegView::Above || (height == 0 && gait.pitch == 0))
        return {};
    if (gait.pitch == 0 && !hasGround(step)) {
        const auto floor = floorUnder(step, state.origin, head.position);
        return {floor ? (height - floor->contactWith(head.position).distance) / std::max(floor->axis.x, 0.2F) : 0};
    }
    // Half-way through a flip, its hips are under its head.
    const float toHips = head.turn(walker.hips).x * std::abs(state.flip);
    const auto lie = lieOfGround(step, state.origin, head.position + Vec2f{toHips, state.rise},
                                 1.5 * walker.hipsSpan + 0.5 * gait.stride);
    if (!lie)
        return {height == 0 ? 0 : state.rise};
    const Vec2f pitch = Vec2f{1, lie->slope * static_cast<float>(gait.pitch)}.unitOr({1, 0});
    const float headHeight = lie->height + (height - toHips * pitch.y) / pitch.x;
    return {height == 0 ? 0 : headHeight - head.position.y, pitch};
}

} // namespace tendril::runtime
