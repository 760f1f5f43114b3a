#include "runtime/draw/ribs.h"

#include "runtime/draw/bends.h"
#include "runtime/maths/trigonometry.h"

#include <optional>

namespace tendril::runtime {
namespace {

std::array<Vec2f, legRibbonPoints> alongLegBones(std::span<const Vec2f> hipKneeFoot) {
    const auto along = [&](int bone, float thirds) {
        return mix(hipKneeFoot[bone], hipKneeFoot[bone + 1], thirds / 3);
    };
    return {hipKneeFoot[0], along(0, 1), along(0, 2), hipKneeFoot[1], along(1, 1), along(1, 2), hipKneeFoot[2]};
}

void placeCentres(std::span<const Vec2f> points, std::span<Rib> ribs) {
    const int segments = static_cast<int>(points.size()) - 1;
    const int perSegment = (static_cast<int>(ribs.size()) - 1) / segments;
    const auto wayOf = [&](int segment) { return (points[segment + 1] - points[segment]).unitOr({}); };
    auto rib = ribs.begin();
    Vec2f way = wayOf(0);
    Vec2f wayBefore = way;
    for (int segment = 0; segment < segments; ++segment) {
        const Vec2f wayAfter = segment + 1 < segments ? wayOf(segment + 1) : way;
        // Tangents are scaled by this segment alone, so that a long neighbour cannot make it loop.
        const float halfLength = (points[segment + 1] - points[segment]).length() / 2;
        const Vec2f leaving = (wayBefore + way) * halfLength;
        const Vec2f arriving = (way + wayAfter) * halfLength;
        for (int piece = 0; piece < perSegment; ++piece, ++rib) {
            const float t = static_cast<float>(piece) / static_cast<float>(perSegment);
            rib->centre = mix(points[segment], points[segment + 1], t * t * (3 - 2 * t)) +
                          (leaving * (1 - t) - arriving * t) * (t * (1 - t));
        }
        wayBefore = way;
        way = wayAfter;
    }
    rib->centre = points.back();
}

/// The tangent at a rib where the line through the centres turns back, from `plain`, which its neighbours give. That
/// leans toward the farther neighbour, and at a hairpin would leave the whole turn to one gap, with no side that is
/// plainly the outside. So the sharper the turn, the more evenly it is shared between the two gaps.
Vec2f tangentInTurn(const Vec2f& arriving, const Vec2f& leaving, const Vec2f& plain) {
    const Vec2f before = arriving.unitOr({});
    const Vec2f after = leaving.unitOr({});
    const Vec2f bisector = (before - after).left().unitOr(plain) * (before.cross(after) < 0 ? -1.0F : 1.0F);
    return mix(plain, bisector, clamped(-2 * before.dot(after), 0.0F, 1.0F)).unitOr(plain);
}

std::optional<Vec2f> crossing(const Vec2f& a, const Vec2f& aEnd, const Vec2f& b, const Vec2f& bEnd) {
    const Vec2f alongA = aEnd - a;
    const Vec2f alongB = bEnd - b;
    const float area = alongA.cross(alongB);
    if (area == 0)
        return std::nullopt;
    const float shareA = (b - a).cross(alongB) / area;
    const float shareB = (b - a).cross(alongA) / area;
    if (shareA < 0 || shareA > 1 || shareB < 0 || shareB > 1)
        return std::nullopt;
    return a + alongA * shareA;
}

/// The line through the ribs' ends on one side.
class RibbonSide {
public:
    RibbonSide(std::span<Rib> ribs, int side) : ribs_(ribs), count_(static_cast<int>(ribs.size())), side_(side) {}

    void removeFolds() {
        for (int first = 0; first < count_; ++first) {
            if (!runsBack(first))
                continue;
            int last = first;
            while (runsBack(last))
                ++last;
            const std::optional<int> gathered = gatherLoop(first, last);
            first = gathered ? *gathered : gatherCurl(first, last);
        }
    }

private:
    Vec2f& end(int rib) { return ribs_[rib].ends[side_]; }

    /// How far the line gets toward the tip after this rib, by whichever of the two tangents makes that less.
    float advanceAfter(int rib) {
        const Vec2f step = end(rib + 1) - end(rib);
        return std::min(step.dot(ribs_[rib].tangent), step.dot(ribs_[rib + 1].tangent));
    }

    float gapAfter(int rib) const { return (ribs_[rib + 1].centre - ribs_[rib].centre).length(); }
    bool runsBack(int rib) { return rib + 1 < count_ && advanceAfter(rib) < -1e-6F; }
    bool stalls(int rib) { return rib + 1 < count_ && advanceAfter(rib) < gapAfter(rib) / 8; }

    /// Whether this is the outside of a turn of over 45 degrees between the rib and one beside it. Its end is then
    /// needed to round that turn, however near a fold the other way is.
    bool isOnCorner(int rib) const {
        const auto opensAfter = [this](int from) {
            return from >= 0 && from + 1 < count_ && ribs_[from].tangent.dot(ribs_[from + 1].tangent) < 0.707F &&
                   ribs_[from].toward(side_).dot(ribs_[from + 1].tangent) < 0;
        };
        return opensAfter(rib - 1) || opensAfter(rib);
    }

    void gather(int first, int last, const Vec2f& crease) {
        for (int rib = first; rib <= last; ++rib)
            if (!isOnCorner(rib))
                end(rib) = crease;
    }

    /// The line runs backward from `first` to `last`. Gathers that loop into the point where the line crosses itself,
    /// and returns the last rib gathered; or nothing, where it does not cross itself nearby.
    std::optional<int> gatherLoop(int first, int last) {
        constexpr int mostRibs = 80;
        const float reach = 4 * ribs_[first].radius;
        const auto isNear = [&](int rib, int other) {
            return std::abs(rib - other) < mostRibs && !isOnCorner(rib) &&
                   (ribs_[rib].centre - ribs_[other].centre).length() < reach;
        };
        for (int before = first; before > 0 && isNear(before, first); --before) {
            for (int after = last; after + 1 < count_ && isNear(after, last); ++after) {
                if (const auto crease = crossing(end(before - 1), end(before), end(after), end(after + 1))) {
                    gather(before, after, *crease);
                    return after;
                }
            }
        }
        return std::nullopt;
    }

    /// Moves a fan's centre away from a whole rib, toward its `neighbour` in the fan, until the strip between the two
    /// is wide enough not to fold.
    Vec2f clearOf(const Vec2f& centre, int whole, int neighbour) const {
        const Rib& rib = ribs_[whole];
        const Vec2f away = neighbour > whole ? rib.tangent : -rib.tangent;
        const float room =
            std::min(gapAfter(std::min(whole, neighbour)), (centre - rib.centre).dot(rib.toward(side_)) / 2);
        return centre + away * std::max(room - (centre - rib.centre).dot(away), 0.0F);
    }

    /// The mean of the centres of the turns from `first` to `last`. The tightest count most: in a spiral, their centres
    /// are inside all the wider ones.
    Vec2f centreOfBend(int first, int last) {
        Vec2f sum;
        float weights = 0;
        for (int rib = first + 1; rib <= last; ++rib) {
            const Rib& next = ribs_[rib];
            const float turn = std::abs(turnsBetween(ribs_[rib - 1], next)) * static_cast<float>(radiansPerTurn);
            const float bendRadius = std::min(gapAfter(rib - 1) / std::max(turn, 1e-6F), next.radius);
            const float excess = next.radius - bendRadius;
            const float weight = turn * excess * excess * excess;
            sum += (next.centre + next.toward(side_) * bendRadius) * weight;
            weights += weight;
        }
        return weights > 1e-20F ? sum / weights : end(last);
    }

    /// A tight curl, or a bend at the very end: the ribs fan out from the centre of the bend. They share one centre,
    /// for with one each they would cross in slivers. Returns the last rib gathered.
    int gatherCurl(int first, int last) {
        // A chain bends most at its points, so the line may run on a little between them in one and the same curl.
        for (int rib = last;
             rib + 1 < count_ && !isOnCorner(rib) && (end(rib) - end(last)).length() < ribs_[last].radius / 2; ++rib)
            if (stalls(rib))
                last = rib + 1;
        // In a slight fold, a fan would cut a slit.
        if ((end(last) - end(first)).length() < ribs_[first].radius / 4) {
            gather(first, last, mix(end(first), end(last), 0.5F));
        } else if (last > first + 1 && isHairpin(ribs_[last - 1], ribs_[last])) {
            // The rib after a hairpin is whole again, so that the rim crosses the ribbon in the hairpin's own join.
            gather(first + 1, last - 1, clearOf(centreOfBend(first, last), first, first + 1));
        } else {
            const Vec2f centre = clearOf(centreOfBend(first, last), first, first + 1);
            gather(first + 1, last, last + 1 < count_ ? clearOf(centre, last + 1, last) : centre);
        }
        return last;
    }

    std::span<Rib> ribs_;
    int count_;
    int side_;
};

} // namespace

void placeRibs(std::span<const Vec2f> points, bool isLeg, const Vec2f& axis, std::span<Rib> ribs) {
    if (isLeg)
        placeCentres(alongLegBones(points), ribs);
    else
        placeCentres(points, ribs);
    const int last = static_cast<int>(ribs.size()) - 1;
    Vec2f tangent = axis;
    for (int rib = 0; rib <= last; ++rib) {
        const Vec2f& before = ribs[std::max(rib - 1, 0)].centre;
        const Vec2f& centre = ribs[rib].centre;
        const Vec2f& after = ribs[std::min(rib + 1, last)].centre;
        tangent = (after - before).unitOr(tangent);
        if ((centre - before).dot(after - centre) < 0)
            tangent = tangentInTurn(centre - before, after - centre, tangent);
        ribs[rib].tangent = tangent;
    }
}

void findRibEnds(std::span<Rib> ribs) {
    for (Rib& rib : ribs)
        rib.ends = {rib.fullEnd(Rib::Left), rib.fullEnd(Rib::Right)};
    for (const int side : {Rib::Left, Rib::Right})
        RibbonSide(ribs, side).removeFolds();
}

float turnsBetween(const Rib& from, const Rib& to) {
    return static_cast<float>(degreesOf(Vec2f{from.tangent.dot(to.tangent), from.tangent.cross(to.tangent)}) / 360);
}

} // namespace tendril::runtime
