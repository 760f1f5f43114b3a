#include "rigging/analysis/shape_measures.h"

#include "base/id.h"

namespace tendril::analysis {
namespace {

/// The index of the middle of the head at a line's start: the first thick place, past any snout or tongue.
int headOn(const CentreLine& line) {
    const double thickest = std::ranges::max(line.part(0, line.last() / 3).radii);
    int head = 0;
    while (line.radii[head] < 0.62 * thickest)
        ++head;
    for (int index = head; index < line.last() / 2 && index < head + 0.3 * line.radii[head] + 2; ++index)
        if (line.radii[index] > line.radii[head] + 0.15 * (index - head))
            head = index;
    return head;
}

double taperOf(const CentreLine& line) {
    return line.meanRadius(0.7, 0.9) / line.meanRadius(0.1, 0.3);
}

double straightnessOf(const CentreLine& line) {
    return line.chord().norm() / std::max(line.length(), 1.0);
}

template <typename Measure>
double medianOver(const Layout& layout, const Measure& measure) {
    std::vector<double> values;
    values.reserve(layout.limbs.size());
    for (const FoundLimb& limb : layout.limbs)
        values.push_back(measure(limb.line));
    return values.empty() ? 0 : quantileOf(values);
}

/// Snaps a direction to a right angle that is within `withinDegrees`, as pictures are mostly drawn square to the page.
Vec2 squaredUp(const Vec2& way, double withinDegrees) {
    const double degrees = degreesOf(way);
    const double square = 90 * std::round(degrees / 90);
    return direction(std::abs(degrees - square) < withinDegrees ? square : std::round(degrees));
}

} // namespace

ShapeMeasures::ShapeMeasures(const Silhouette& shape) : centroid_(shape.centroid()), symmetry_(symmetryOf(shape)) {
    const Ways ways(shape, shape.thickest());
    radius_ = shape.depth[ways.start()];
    radial_ = layoutOf(shape, ways, {});
    findAxis(shape, ways);
    findBase(shape);
    plan_ = guessPlan(shape);
}

void ShapeMeasures::findAxis(const Silhouette& shape, const Ways& fromThickest) {
    const Ways fromEnd(shape, fromThickest.bulkiest());
    axis_ = lineThrough(shape, fromEnd.to(fromEnd.bulkiest()));
    const auto faceOf = [&](const CentreLine& line) {
        const int head = headOn(line);
        return faceLikenessOf(shape, line.points[head], 1.6 * line.radii[head]);
    };
    const auto headLikenessOf = [&](const CentreLine& line) { return line.meanRadius(0, 0.4) * (1 + faceOf(line)); };
    if (headLikenessOf(axis_.reversed()) > headLikenessOf(axis_))
        axis_ = axis_.reversed();
    face_ = faceOf(axis_);
    Mask covered(shape.mask.width, shape.mask.height);
    cover(covered, axis_);
    axisShare_ = 1.0 * areaOf(covered.map([&](int cell) { return covered[cell] != 0 && shape.mask[cell] != 0; })) /
                 areaOf(shape.mask);
}

void ShapeMeasures::findBase(const Silhouette& shape) {
    const auto standOn = [&](const Vec2& middle, double radius) {
        const Ways ways(shape, nearestIn(shape.mask).cell.at(middle));
        base_ = {shape.mask.centreOf(ways.start()), shape.mask.centreOf(ways.bulkiest()), radius};
    };
    // A flat end is a base, unless it is one foot among others.
    const std::vector<FlatEnd> ends = flatEndsOf(shape);
    const auto liesBeside = [&](const FoundLimb& limb) {
        return (ends.front().middle - limb.line.points.back()).dot(ends.front().outward) < 0.25 * Silhouette::span;
    };
    if (!ends.empty() && ends.front().width > 1.2 * radius_ && ends.front().width < 4 * radius_ &&
        std::ranges::count_if(radial_.limbs, liesBeside) <= 2 &&
        (ends.size() == 1 || ends[1].width < 0.6 * ends[0].width))
        return standOn(ends.front().middle, 0.6 * ends.front().width);
    // Otherwise the base is a blunt, straight stem that hangs below everything else.
    if (radial_.limbs.empty())
        return;
    const auto tipHeightOf = [](const FoundLimb& limb) { return limb.line.points.back().y(); };
    const FoundLimb& lowest = *std::ranges::max_element(radial_.limbs, {}, tipHeightOf);
    const CentreLine stem = lowest.line.part(lowest.line.last() / 2, lowest.line.last());
    const auto isAsLow = [&](const FoundLimb& limb) {
        return tipHeightOf(limb) > tipHeightOf(lowest) - 0.25 * Silhouette::span;
    };
    const bool hangs = stem.chord().normalized().y() > 0.85 && tipHeightOf(lowest) > 0.93 * shape.mask.height &&
                       std::abs(stem.points.back().x() - centroid_.x()) < 0.2 * Silhouette::span &&
                       std::ranges::count_if(radial_.limbs, isAsLow) == 1;
    if (hangs && straightnessOf(stem) > 0.95 && stem.meanRadius(0.6, 0.8) > 0.88 * stem.meanRadius(0, 0.2))
        standOn(stem.points.back(), 1.5 * stem.meanRadius());
}

bool ShapeMeasures::hasTrunk() const {
    std::vector<double> bulks{0, 0, 0};
    for (const FoundLimb& limb : radial_.limbs)
        bulks.push_back(limb.line.length() * limb.line.meanRadius());
    std::ranges::sort(bulks, std::greater());
    const bool hasEqualArms = bulks[2] > 0.55 * bulks[0];
    const auto thickLength =
        std::ranges::count_if(axis_.radii, [this](double radius) { return radius > 0.4 * radius_; });
    const bool isLong =
        static_cast<double>(thickLength) > 7 * radius_ || (bulks[0] > 4 * bulks[1] && axis_.length() > 7 * radius_);
    return isLong && !hasEqualArms && axisShare_ > 0.6;
}

bool ShapeMeasures::hasTailFin() const {
    if (axisShare_ < 0.75 || radial_.limbs.size() > 7 || straightnessOf(axis_) < 0.7 ||
        medianOver(radial_, std::mem_fn(&CentreLine::length)) > 2 * radius_)
        return false;
    const auto isFin = [this](const FoundLimb& limb) { return limb.line.length() < radius_; };
    if (liesLevel() && !isUpright() && radial_.limbs.size() >= 2 && std::ranges::all_of(radial_.limbs, isFin))
        return true;
    // Look for a waist behind the body, after which the shape widens again into a fin.
    for (int index = axis_.last() / 2; index < axis_.last() - 0.6 * radius_; ++index)
        if (axis_.radii[index] < 0.5 * radius_ &&
            std::ranges::max(axis_.part(index + 4, axis_.last()).radii) > 1.3 * axis_.radii[index])
            return true;
    return false;
}

bool ShapeMeasures::standsOnLegs() const {
    const auto isLeg = [this](const FoundLimb& limb) {
        return limb.line.chord().normalized().y() > 0.7 && limb.line.points.front().y() > centroid_.y() &&
               straightnessOf(limb.line) > 0.85 && taperOf(limb.line) > 0.35;
    };
    const auto legs = std::ranges::count_if(radial_.limbs, isLeg);
    return legs >= 2 && 2 * legs >= countOf(radial_.limbs) && !isUpright() && liesLevel() && limbsWay().norm() < 0.85;
}

Vec2 ShapeMeasures::limbsWay() const {
    Vec2 sum = Vec2::Zero();
    for (const FoundLimb& limb : radial_.limbs)
        sum += (limb.line.points.front() - radial_.pivot).normalized();
    return sum / std::max(countOf(radial_.limbs), 1);
}

bool ShapeMeasures::hasLegsOnBothSides() const {
    if (radial_.limbs.size() < 4 || medianOver(radial_, straightnessOf) < 0.7)
        return false;
    // A swimmer's arms grow from one end of its body, or all round it; legs grow from its flanks.
    const double sideways = medianOver(radial_, [this](const CentreLine& line) {
        return std::abs(cross(symmetry_.axis, line.part(0, line.last() / 3).chord().normalized()));
    });
    Vec2 leaving = Vec2::Zero();
    for (const FoundLimb& limb : radial_.limbs)
        leaving += limb.line.part(0, limb.line.last() / 3).chord().normalized() / countOf(radial_.limbs);
    return limbsWay().norm() < 0.68 && leaving.norm() < 0.42 && sideways > 0.74 && medianOver(radial_, taperOf) > 0.52;
}

BodyPlan ShapeMeasures::guessPlanWithTrunk(const Silhouette& shape) const {
    const Rooting rooting = rootingAs(BodyPlan::Serpent, false);
    const Layout layout = layoutOf(shape, Ways(shape, shape.mask.cellAt(rooting.start)), rooting);
    const auto limbs = std::ranges::count(layout.limbs, 0, &FoundLimb::parent);
    if (limbs >= 4)
        return BodyPlan::Walker;
    // A body with no face and no neck that tapers all the way is a tentacle.
    const int head = headOn(axis_);
    const bool hasNeck =
        axis_.part(head, head + static_cast<int>(3 * radius_)).meanRadius(0.6, 1) < 0.72 * axis_.radii[head];
    const bool tapers = axis_.meanRadius(0.55, 0.7) < 0.68 * axis_.radii[head];
    return limbs == 0 && face_ < 0.15 && !hasNeck && tapers ? BodyPlan::Plant : BodyPlan::Serpent;
}

BodyPlan ShapeMeasures::guessPlan(const Silhouette& shape) const {
    if (standsOnLegs())
        return BodyPlan::Walker;
    if (base_ && axis_.length() > 3.5 * radius_ && !hasLegsOnBothSides())
        return BodyPlan::Plant;
    if (hasTrunk())
        return guessPlanWithTrunk(shape);
    if (hasLegsOnBothSides())
        return BodyPlan::Walker;
    if (hasTailFin())
        return BodyPlan::Serpent;
    return radial_.limbs.empty() ? BodyPlan::Blob : BodyPlan::Swimmer;
}

Rooting ShapeMeasures::rootingAs(BodyPlan plan, bool isSwapped) const {
    const CentreLine axis = isSwapped ? axis_.reversed() : axis_;
    const int head = headOn(axis);
    if (plan == BodyPlan::Plant && base_)
        return isSwapped ? Rooting{*base_->trunkTip, base_->start, 2} : *base_;
    // A base that spreads into corners stays whole and still, as a head does.
    if (plan == BodyPlan::Plant && head > 2 * axis.radii[head])
        return {axis.points[head], axis.points.back()};
    if (plan == BodyPlan::Plant)
        return {axis.points.front(), axis.points.back(), 1.5 * axis.radii[head]};
    if (plan == BodyPlan::Serpent || (plan == BodyPlan::Walker && hasTrunk() && !standsOnLegs()))
        return {axis.points[head], axis.points.back()};
    return {radial_.pivot};
}

bool ShapeMeasures::isSeenFromSideAs(BodyPlan plan) const {
    return plan == BodyPlan::Walker ? standsOnLegs() : plan == BodyPlan::Serpent && !hasTrunk() && liesLevel();
}

Vec2 ShapeMeasures::frontAs(BodyPlan plan, const Layout& layout) const {
    const bool hasTrunkNow = !layout.limbs.empty() && layout.limbs.front().isTrunk;
    if (hasTrunkNow) {
        const CentreLine& trunk = layout.limbs.front().line;
        const Vec2 along = trunk.part(0, trunk.last() / 6).chord();
        if (plan == BodyPlan::Plant)
            return squaredUp(along, 30);
        if (isSeenFromSideAs(plan))
            return {trunk.chord().x() > 0 ? -1 : 1, 0};
        if (straightnessOf(trunk) > 0.65)
            return squaredUp(-trunk.chord(), 25);
        // A snout or a tongue shows which way the head points.
        if (const Vec2 snout = axis_.points.front() - layout.pivot;
            snout.norm() > 2 * radius_ && snout.norm() < 5 * radius_)
            return squaredUp(snout, 25);
        return squaredUp((layout.pivot - centroid_).normalized() - 0.6 * along.normalized(), 25);
    }
    if (isSeenFromSideAs(plan))
        return {axis_.chord().x() > 0 ? -1 : 1, 0};
    if (plan == BodyPlan::Walker) {
        // The thickest part is taken to be the abdomen, which is at the back.
        const double ahead = (centroid_ - radial_.pivot).dot(symmetry_.axis);
        const bool isReversed = std::abs(ahead) > 0.05 * radius_ ? ahead < 0 : symmetry_.axis.y() > 0;
        return squaredUp(isReversed ? Vec2(-symmetry_.axis) : symmetry_.axis, 12);
    }
    const Vec2 away = -limbsWay();
    if (plan == BodyPlan::Blob || away.norm() < 0.25)
        return -Vec2::UnitY();
    const double along = away.normalized().dot(symmetry_.axis);
    return squaredUp(symmetry_.share > 0.85 && std::abs(along) > 0.8 ? Vec2(symmetry_.axis * along) : away, 15);
}

} // namespace tendril::analysis
