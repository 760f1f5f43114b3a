#include "rigging/guessing/skeleton_guess.h"

#include "base/id.h"
#include "rigging/analysis/drawn_layout.h"
#include "rigging/guessing/feet.h"

namespace tendril::analysis {
namespace {

class SkeletonGuesser {
public:
    SkeletonGuesser(const Silhouette& shape, const ShapeMeasures& measures, const Bearing& bearing)
        : shape_(shape), measures_(measures), bearing_(bearing), ahead_(direction(-bearing.front)),
          thickest_(shape.mask.centreOf(shape.thickest())), radius_(shape.depth.at(thickest_)) {}

    std::vector<TracedLimb> guess() && {
        if (bearing_.hasLegs() && bearing_.view != Viewpoint::Top)
            addWalker();
        else if (bearing_.plan == BodyPlan::Flyer && bearing_.view == Viewpoint::Side &&
                 shape_.uprightSymmetry() < 0.85)
            addFlyerFromTheSide();
        else if (bearing_.plan == BodyPlan::Flyer)
            addSpreadFlyer();
        else if (bearing_.plan == BodyPlan::Fish)
            addFish();
        else if (bearing_.plan == BodyPlan::Swimmer && measures_.radial().limbs.size() < 2)
            addStubbyArms();
        return std::move(limbs_);
    }

private:
    void add(Role role, std::vector<Vec2> pins) {
        limbs_.push_back({countOf(limbs_) + 1, role, role != Role::Spine, std::move(pins)});
    }

    /// The cell of the shape for which `scoreOf(place, depth)` is highest.
    template <typename Score>
    Vec2 best(const Score& scoreOf) const {
        std::pair found{-std::numeric_limits<double>::infinity(), shape_.thickest()};
        for (int cell = 0; cell < shape_.mask.count(); ++cell)
            if (shape_.mask[cell] != 0)
                found = std::max(found, {scoreOf(shape_.mask.centreOf(cell), shape_.depth[cell]), cell});
        return shape_.mask.centreOf(found.second);
    }

    /// The middle of the flesh that is furthest along `way`, and at least `share` times as thick as the body.
    Vec2 fleshToward(const Vec2& way, double share) const {
        return best([&](const Vec2& place, double depth) {
            return place.dot(way) + 0.6 * depth - (depth < share * radius_ ? 1e4 : 0);
        });
    }

    std::vector<Vec2> wayBetween(const Vec2& from, const Vec2& to) const {
        const Ways ways(shape_, shape_.mask.cellAt(from));
        if (!ways.reach(shape_.mask.cellAt(to)))
            return {from};
        return pinsOf(lineThrough(shape_, ways.to(shape_.mask.cellAt(to))).smoothed());
    }

    std::vector<std::vector<Vec2>> legsFor(BodyPlan plan) const {
        const int most = plan == BodyPlan::Biped ? 2 : (plan == BodyPlan::Quadruped ? 4 : 8);
        std::vector<std::vector<Vec2>> legs =
            legsOf(shape_, most, plan == BodyPlan::Crawler ? 0.3 : (plan == BodyPlan::Biped ? 0.22 : 0.17));
        if (legs.empty() && plan == BodyPlan::Quadruped) // from a little above, the far feet are higher
            legs = legsOf(shape_, most, 0.35);
        const bool isProfile = plan == BodyPlan::Biped && bearing_.view == Viewpoint::Side;
        if (plan == BodyPlan::Quadruped && bearing_.view == Viewpoint::Side && legs.size() > 2)
            dropSnout(legs);
        return legs.empty() || (isProfile && standsOnOne(shape_, legs)) ? stubsOf(shape_, isProfile) : legs;
    }

    /// A grazing animal's snout reaches the ground too, but it is at the very front and much thicker than the legs.
    void dropSnout(std::vector<std::vector<Vec2>>& legs) const {
        const auto radiusOf = [this](const std::vector<Vec2>& leg) {
            return shape_.depth.at(mix(leg.front(), leg.back(), 0.6));
        };
        const auto foremost = ahead_.x() > 0 ? legs.end() - 1 : legs.begin();
        const double fromFront = ahead_.x() > 0 ? shape_.mask.width - foremost->back().x() : foremost->back().x();
        const auto isThinner = [&](const std::vector<Vec2>& leg) { return 1.6 * radiusOf(leg) < radiusOf(*foremost); };
        if (fromFront < 0.15 * shape_.mask.width && std::ranges::count_if(legs, isThinner) >= 2)
            legs.erase(foremost);
    }

    void addWalker() {
        const std::vector<std::vector<Vec2>> legs = legsFor(bearing_.plan);
        Vec2 hips = legs.empty() ? shape_.centroid() : Vec2::Zero();
        for (const std::vector<Vec2>& leg : legs)
            hips += leg.front() / countOf(legs);
        if (bearing_.plan == BodyPlan::Biped || bearing_.view == Viewpoint::Front) {
            const Vec2 pelvis = best([&](const Vec2& place, double depth) {
                return depth - 0.8 * (place - hips).norm() - 0.5 * std::max(place.y() - hips.y() + 8, 0.0);
            });
            add(Role::Spine, wayBetween(fleshToward(Vec2(0.2 * ahead_.x(), -1), 0.4), pelvis));
        } else {
            add(Role::Spine,
                wayBetween(fleshToward(ahead_ - Vec2(0, 0.5), 0.4), fleshToward(-ahead_ - Vec2(0, 0.2), 0.55)));
        }
        for (const std::vector<Vec2>& leg : legs)
            add(Role::Leg, leg);
        addFreeLimbs();
    }

    bool isTaken(const CentreLine& line) const {
        return std::ranges::any_of(limbs_, [&line](const TracedLimb& limb) {
            const CentreLine own = CentreLine::through(limb.pins, std::vector(limb.pins.size(), 0.0));
            return std::ranges::any_of(own.points, [&](const Vec2& point) {
                return line.part(line.last() / 3, line.last()).gapTo(point) < 4;
            });
        });
    }

    /// From the unused limbs that stand out, adds a tail behind, and arms at the sides of an upright body.
    void addFreeLimbs() {
        const bool isUpright = bearing_.plan == BodyPlan::Biped || bearing_.view == Viewpoint::Front;
        std::vector<std::pair<Role, bool>> added; // each role, and whether the limb is on the right
        for (const FoundLimb& limb : measures_.radial().limbs) {
            const Vec2 root = limb.line.points.front() - shape_.centroid();
            const double height = limb.line.points.front().y() / shape_.mask.height;
            const bool isBehind = bearing_.view == Viewpoint::Side && root.dot(ahead_) < 0 &&
                                  limb.line.chord().normalized().dot(ahead_) < 0.3;
            const bool isTail = isBehind && (isUpright ? height > 0.55 : root.dot(ahead_) < -0.12 * shape_.mask.width);
            const std::pair kind(isTail ? Role::Tail : Role::Arm, root.x() > 0);
            const Vec2 beyond =
                limb.line.points.back() + limb.line.tangentAt(limb.line.last()) * (limb.line.radii.back() + 12);
            // As a share of the height. Anything higher is an ear or a horn; or, in front of a profile, a snout.
            const double highestShoulder = bearing_.view == Viewpoint::Side && root.dot(ahead_) > 0 ? 0.36 : 0.28;
            // A limb that is very low, or has paint beyond its tip, is a toe or a rim such as a helmet's.
            const bool isFree = height < 0.82 && qAlpha(shape_.colors.at(beyond)) < 128;
            if (!isFree || limb.parent >= 0 || contains(added, kind) || isTaken(limb.line) ||
                (!isTail &&
                 (!isUpright || height < highestShoulder || limb.line.length() < 4 * limb.line.meanRadius())))
                continue;
            added.push_back(kind);
            add(kind.first, pinsOf(limb.line));
        }
    }

    /// The wing is rooted where the path to its tip narrows, or else where that path leaves the body.
    void addWing(const Ways& ways, const Vec2& tip, double bodyRadius) {
        if (!ways.reach(shape_.mask.cellAt(tip)))
            return;
        const CentreLine way = lineThrough(shape_, ways.to(shape_.mask.cellAt(tip))).smoothed();
        // A small wing on a round body begins further out along the path, or it would take the face with it.
        const bool isSmall = way.length() < 2.2 * bodyRadius;
        int root = isSmall ? std::min(static_cast<int>(0.9 * bodyRadius), way.last() * 3 / 5)
                           : std::min(static_cast<int>(0.75 * bodyRadius), way.last() / 3);
        const auto narrowest = std::min_element(
            way.radii.begin() + root, way.radii.begin() + std::max(root, way.last() * (isSmall ? 3 : 2) / 5) + 1);
        if (*std::max_element(narrowest, way.radii.end()) > 1.15 * *narrowest)
            root = static_cast<int>(narrowest - way.radii.begin());
        add(Role::Wing, {way.points[root], way.points[(root + way.last()) / 2], way.points.back()});
    }

    void addSpreadFlyer() {
        const Vec2 up = bearing_.view == Viewpoint::Top ? ahead_ : -Vec2::UnitY();
        const Vec2 centroid = shape_.centroid();
        const auto asideOf = [&](const Vec2& place) { return cross<Vec2>(up, place - centroid); };
        const Vec2 centre =
            best([&](const Vec2& place, double depth) { return depth - 0.7 * std::abs(asideOf(place)); });
        const auto endToward = [&](const Vec2& way) {
            Vec2 end = centre;
            while (shape_.depth.at(end + way) > 0.25 * shape_.depth.at(centre))
                end += way;
            return end;
        };
        add(Role::Spine, {endToward(up), endToward(-up)});
        const Ways ways(shape_, shape_.mask.cellAt(centre));
        // As a share of the span. From above, broad wings hide how slim the body between them is.
        const double widestBody = bearing_.view == Viewpoint::Top ? 0.2 : 0.6;
        for (const double side : {-1, 1}) {
            const Vec2 tip = best([&](const Vec2& place, double) {
                return side * asideOf(place) + (bearing_.view == Viewpoint::Top ? 0 : 0.45 * place.dot(up));
            });
            addWing(ways, tip, std::min<double>(shape_.depth.at(centre), widestBody * std::abs(asideOf(tip))));
        }
        addFreeLimbs();
        // A flyer's other limbs only trail, so they are trim rather than arms.
        for (TracedLimb& limb : limbs_)
            limb.role = limb.role == Role::Arm ? Role::Trim : limb.role;
    }

    void addFlyerFromTheSide() {
        // Favour low places for the body's centre, because wings are raised and may be thicker than the body.
        const Vec2 centre =
            best([&](const Vec2& place, double depth) { return depth * (0.15 + place.y() / shape_.mask.height); });
        const double radius = shape_.depth.at(centre);
        const auto endToward = [&](const Vec2& way) {
            return best([&](const Vec2& place, double depth) {
                return place.dot(way) + depth - 0.6 * std::abs(place.y() - centre.y()) -
                       (depth < 0.35 * radius || place.y() < centre.y() - 1.3 * radius ? 1e4 : 0);
            });
        };
        add(Role::Spine, {endToward(ahead_), centre, endToward(-ahead_)});
        const Ways ways(shape_, shape_.mask.cellAt(centre));
        const auto reachOf = [&](const Vec2& place) {
            return centre.y() - place.y() + 0.35 * (place - centre).norm() - 0.3 * (place - centre).dot(ahead_);
        };
        const Vec2 first = best([&](const Vec2& place, double) { return reachOf(place); });
        // From three quarters, the far wing points ahead. It is much longer than a head.
        const auto isSpread = [&](const Vec2& place) {
            const Vec2 out = place - centre;
            return out.dot(ahead_) > 0 && out.y() < -0.3 * out.norm() &&
                   out.norm() > std::max(0.75 * (first - centre).norm(), 4 * radius);
        };
        // A second wing has a gap between its tip and the first's.
        const Vec2 second = best([&](const Vec2& place, double) {
            const bool isApart =
                (place - first).norm() > 0.3 * (first - centre).norm() &&
                !shape_.holds(mix(place, first, 0.5) + (centre - first).normalized() * 0.15 * (first - centre).norm());
            return (isSpread(place) ? (place - centre).norm() : reachOf(place)) - (isApart ? 0 : 1e4);
        });
        std::vector tips{first};
        if ((isSpread(second) || reachOf(second) > 0.62 * reachOf(first)) && second != first)
            tips.push_back(second);
        // Two wings are painted alike. Otherwise the one in front is a head or a crest.
        constexpr int mostContrast = 60;
        const auto colorOf = [&](const Vec2& tip) { return shape_.colorNear(tip, 0.45 * (tip - centre).norm()); };
        if (contrastOf(colorOf(first), colorOf(tips.back())) > mostContrast)
            tips = {std::ranges::min(tips, {}, [this](const Vec2& tip) { return tip.dot(ahead_); })};
        for (const Vec2& tip : tips)
            addWing(ways, tip, radius);
        addFreeLimbs();
    }

    /// The middle of the flesh that lies this far ahead. Thick flesh counts for much more than a fin.
    Vec2 middleOfSlice(double ahead) const {
        constexpr double halfWidth = 0.04 * Silhouette::span;
        Vec2 sum = Vec2::Zero();
        double weights = 0;
        for (int cell = 0; cell < shape_.mask.count(); ++cell) {
            if (const Vec2 place = shape_.mask.centreOf(cell); std::abs(place.dot(ahead_) - ahead) < halfWidth) {
                const double weight = std::pow(shape_.depth[cell], 3);
                sum += weight * place;
                weights += weight;
            }
        }
        return weights > 0 ? Vec2(sum / weights) : thickest_;
    }

    void addFish() {
        const double nose = best([&](const Vec2& place, double) { return place.dot(ahead_); }).dot(ahead_);
        const double tail = best([&](const Vec2& place, double) { return -place.dot(ahead_); }).dot(ahead_);
        std::vector<Vec2> pins;
        for (const double share : {0.1, 0.4, 0.68})
            pins.push_back(middleOfSlice(std::lerp(nose, tail, share)));
        // A tail fin is often forked, so its middle is not on paint.
        const Vec2 back = (pins[2] - pins[1]).normalized() - ahead_;
        pins.emplace_back(pins[2] + back.normalized() * (pins[2].dot(ahead_) - tail));
        add(Role::Spine, pins);
    }

    void addStubbyArms() {
        const std::vector<std::vector<Vec2>> arms = legsOf(shape_, 8, 0.2);
        if (!arms.empty())
            add(Role::Spine, {thickest_});
        for (const std::vector<Vec2>& arm : arms)
            add(Role::Arm, arm);
    }

    const Silhouette& shape_;
    const ShapeMeasures& measures_;
    const Bearing& bearing_;
    Vec2 ahead_; ///< on the grid, where y is down
    Vec2 thickest_;
    double radius_;
    std::vector<TracedLimb> limbs_;
};

} // namespace

std::vector<TracedLimb> guessSkeleton(const Silhouette& shape, const ShapeMeasures& measures, const Bearing& bearing) {
    return SkeletonGuesser(shape, measures, bearing).guess();
}

} // namespace tendril::analysis
