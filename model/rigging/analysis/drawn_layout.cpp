#include "rigging/analysis/drawn_layout.h"

#include "base/id.h"

namespace tendril::analysis {
namespace {

/// A leg has a corner at its knee. Any other line is a Catmull-Rom curve through its pins.
CentreLine lineOf(const Silhouette& shape, const TracedLimb& limb) {
    constexpr int stepsPerSpan = 8;
    const std::vector<Vec2>& pins = limb.pins;
    const auto pinAt = [&pins](int index) { return pins[std::clamp(index, 0, countOf(pins) - 1)]; };
    std::vector<Vec2> points;
    for (int span = 0; span + 1 < countOf(pins); ++span) {
        const Vec2 chord = pins[span + 1] - pins[span];
        const auto tangentAt = [&](int pin) -> Vec2 {
            return limb.role == Role::Leg ? chord : (pinAt(pin + 1) - pinAt(pin - 1)).normalized() * chord.norm();
        };
        for (int step = 0; step < stepsPerSpan; ++step) {
            const double share = 1.0 * step / stepsPerSpan;
            points.emplace_back(pins[span] + chord * smoothStep(share) +
                                share * (1 - share) * (tangentAt(span) * (1 - share) - tangentAt(span + 1) * share));
        }
    }
    points.push_back(pins.back());
    CentreLine line = CentreLine::through(points, std::vector(points.size(), 0.0));
    for (int index = 0; index <= line.last(); ++index)
        line.radii[index] = std::max(shape.depth.at(line.points[index]), 2.0F);
    return line;
}

/// A body for a skeleton that has no spine: the thickest place that no limb runs through.
CentreLine bodyBetween(const Silhouette& shape, const std::vector<FoundLimb>& limbs) {
    Mask onLimbs(shape.mask.width, shape.mask.height);
    for (const FoundLimb& limb : limbs)
        for (const Vec2& point : limb.line.part(limb.line.last() / 4, limb.line.last()).points)
            onLimbs[onLimbs.cellAt(point)] = 1;
    const Grid<float> gaps = nearestIn(onLimbs).distance;
    const Grid<float> room = gaps.map([&](int cell) { return std::min(shape.depth[cell], 0.7F * gaps[cell]); });
    return lineThrough(shape, {static_cast<int>(std::ranges::max_element(room.values) - room.values.begin())});
}

/// The body's line, turned to start at the head or at a plant's base. A serpent's line stays as it was drawn.
CentreLine fromTheHead(const CentreLine& body, const Bearing& bearing) {
    Vec2 ahead = direction(-bearing.front);
    if (bearing.plan == BodyPlan::Plant)
        ahead = -ahead;
    else if (bearing.view == Viewpoint::Front || (bearing.plan == BodyPlan::Biped && bearing.view == Viewpoint::Side))
        ahead = (0.5 * ahead - Vec2::UnitY()).normalized();
    return bearing.plan != BodyPlan::Serpent && body.chord().normalized().dot(ahead) > 0.3 ? body.reversed() : body;
}

/// The index at which the head ends: at a neck, or else a head's width along.
int neckOf(const CentreLine& body, BodyPlan plan) {
    if (plan == BodyPlan::Plant)
        return body.last() / 8;
    const double head = std::ranges::max(body.part(0, body.last() * 3 / 10).radii);
    const auto first = body.radii.begin();
    const auto thickest = std::ranges::find(body.radii, head);
    const auto neck = std::min_element(thickest, std::max(thickest, first + body.last() * 11 / 20) + 1);
    const bool isNeck = *neck < 0.85 * head && *std::max_element(neck, body.radii.end()) > 1.1 * *neck;
    return isNeck && plan != BodyPlan::Serpent ? static_cast<int>(neck - first)
                                               : static_cast<int>(std::min(1.2 * head, 0.3 * body.last()));
}

void layBody(Layout& layout, const CentreLine& body, BodyPlan plan) {
    constexpr double shortestTrunk = 0.12 * Silhouette::span;
    const bool bends = plan == BodyPlan::Serpent || plan == BodyPlan::Fish || plan == BodyPlan::Plant ||
                       plan == BodyPlan::Quadruped || plan == BodyPlan::Biped || body.length() > 7 * body.meanRadius();
    const bool hasTrunk = bends && body.length() > shortestTrunk;
    const CentreLine head = hasTrunk ? body.part(0, neckOf(body, plan)) : body;
    layout.pivot = head.points[plan == BodyPlan::Plant ? 0 : std::ranges::max_element(head.radii) - head.radii.begin()];
    layout.flesh.push_back({head});
    if (hasTrunk)
        layout.limbs.push_back({.line = body.part(head.last(), body.last()), .isTrunk = true, .role = Role::Spine});
    if (hasTrunk && plan == BodyPlan::Fish) { // a fin is too tall to bend without folding
        const std::vector<double>& radii = layout.limbs.back().line.radii;
        const auto stalk =
            std::min_element(radii.begin() + countOf(radii) * 2 / 5, radii.begin() + countOf(radii) * 7 / 10 + 1);
        layout.limbs.back().finStart = static_cast<int>(stalk - radii.begin());
    }
}

/// A limb hangs from the body, unless it carries on from another's tip, or is a small thing on another.
int parentFor(const Layout& layout, const FoundLimb& limb) {
    const Vec2& root = limb.line.points.front();
    const auto gapTo = [&root](const CentreLine& line) { return (line.points[line.nearestTo(root)] - root).norm(); };
    std::pair<double, int> nearest{gapTo(layout.flesh.front().line), -1};
    const bool isSmall = limb.role == Role::Jaw || limb.role == Role::Trim || limb.role == Role::Fin;
    for (int index = 0; index < countOf(layout.limbs); ++index) {
        const FoundLimb& other = layout.limbs[index];
        const bool carriesOn =
            limb.role != Role::Leg && (other.line.points.back() - root).norm() < 0.03 * Silhouette::span;
        if (other.isTrunk || carriesOn || (isSmall && (limb.role != Role::Jaw || other.role == Role::Neck)))
            nearest = std::min(nearest, {gapTo(other.line), index});
    }
    return nearest.second;
}

void addPins(const CentreLine& line, int from, int to, std::vector<Vec2>& pins) {
    const Vec2 across = leftOf<Vec2>((line.points[to] - line.points[from]).normalized());
    std::pair<double, int> farthest{0, from};
    for (int index = from + 1; index < to; ++index) {
        const Vec2 offset = line.points[index] - line.points[from];
        const double gap = across.isZero() ? offset.norm() : std::abs(offset.dot(across));
        farthest = std::max(farthest, {gap / std::max(0.6 * line.radii[index], 4.0), index});
    }
    if (farthest.first < 1)
        return pins.push_back(line.points[to]);
    addPins(line, from, farthest.second, pins);
    addPins(line, farthest.second, to, pins);
}

} // namespace

Layout drawnLayoutOf(const Silhouette& shape, const std::vector<TracedLimb>& skeleton, const Bearing& bearing) {
    constexpr double shortestLimb = 4; // cells
    Layout layout{.isDrawn = true};
    const auto body = std::ranges::find(skeleton, Role::Spine, &TracedLimb::role);
    std::vector<FoundLimb> limbs;
    for (const TracedLimb& traced : skeleton) {
        const CentreLine line = lineOf(shape, traced);
        const bool isOnPaint = std::ranges::any_of(line.points, [&](const Vec2& point) { return shape.holds(point); });
        if ((body != skeleton.end() && &traced == &*body) || !isOnPaint || line.length() < shortestLimb)
            continue;
        layout.isCapped = countOf(limbs) >= mostLimbs;
        if (!layout.isCapped)
            limbs.push_back(
                {line, -1, traced.isBehind ? -2 : 1 + countOf(limbs), false, true, traced.role, traced.key});
    }
    layBody(layout, body == skeleton.end() ? bodyBetween(shape, limbs) : fromTheHead(lineOf(shape, *body), bearing),
            bearing.plan);
    layout.bodyKey = body == skeleton.end() ? 0 : body->key;
    for (FoundLimb& trunk : layout.limbs)
        trunk.key = layout.bodyKey;
    std::ranges::stable_partition(
        limbs, [](const FoundLimb& limb) { return limb.role != Role::Jaw && limb.role != Role::Trim; });
    for (FoundLimb& limb : limbs) {
        limb.parent = parentFor(layout, limb);
        if (limb.role == Role::Jaw) // otherwise the inside of the mouth would cover the jaw
            limb.order = mostLimbs + 1;
        layout.limbs.push_back(std::move(limb));
    }
    return layout;
}

std::vector<Vec2> pinsOf(const CentreLine& line) {
    std::vector<Vec2> pins{line.points.front()};
    if (line.length() > 1)
        addPins(line, 0, line.last(), pins);
    return pins;
}

std::vector<TracedLimb> skeletonOf(const Layout& layout, const std::vector<CutOut>& cutOuts) {
    std::vector<TracedLimb> skeleton{{layout.bodyKey, Role::Spine, false, pinsOf(layout.flesh.front().line)}};
    for (int index = 0; index < countOf(layout.limbs); ++index) {
        const FoundLimb& limb = layout.limbs[index];
        if (limb.isTrunk)
            skeleton.front() = {limb.key, Role::Spine, false, pinsOf(layout.flesh.front().line.followedBy(limb.line))};
        else
            skeleton.push_back(
                {limb.key, cutOuts[index + 1].role.value_or(Role::Arm), limb.order < 0, pinsOf(limb.line)});
    }
    return skeleton;
}

} // namespace tendril::analysis
