#include "runtime/draw/bends.h"

#include "runtime/maths/trigonometry.h"

namespace tendril::runtime {
namespace {

/// The most that an edge turns between two ends, in turns. A chord over 30 degrees is within 4% of its arc's radius.
constexpr float widestChord = 30.0F / 360;
/// What a straight gap between two ribs counts as, so that an end slides across it gradually and does not jump.
constexpr float straightGap = 5.0F / 360;
/// The cosine of the difference of those two: ribs that turn less need no rounding.
constexpr float gentleTurnCosine = 0.906F;
/// The most ribs that share one bend. A hairpin needs seven.
constexpr int mostRibsInBend = 24;

/// One side of a ribbon. A place along it is measured by how far the edge has turned.
class BendRounder {
public:
    BendRounder(std::span<Rib> ribs, int side) : ribs_(ribs), side_(side) {}

    /// Rounds the bend after this rib, if it is sharp on this side. Returns the last rib whose end it has settled.
    int roundAfter(int rib) {
        if (!isWhole(rib) || !isWhole(rib + 1) || measureAfter(rib) <= widestChord)
            return rib;
        // The bend takes in one rib after another, until their ends can be spaced evenly with no wide chord beside
        // them.
        int first = rib;
        int last = rib;
        float length = 0; // from `first` to `last`
        float sum = 0;    // of the places of their ends, from `first`
        float start = 0;  // where the end of `first` goes
        for (int count = 1; count < mostRibsInBend; ++count) {
            const float end = start + widestChord * static_cast<float>(count - 1);
            const float before = isWhole(first - 1) ? start + measureAfter(first - 1) : 0;
            const float after = isWhole(last + 1) ? length + measureAfter(last) - end : 0;
            if (std::max(before, after) <= widestChord)
                break;
            const float added = measureAfter(before > after ? --first : last++);
            length += added;
            sum += before > after ? added * static_cast<float>(count) : length;
            start = sum / static_cast<float>(count + 1) - widestChord * static_cast<float>(count) / 2;
        }
        // An end that a cap or a crease stands on stays where it is.
        spreadEnds(first, last, isWhole(first - 1) ? start : 0,
                   isWhole(last + 1) ? start + widestChord * static_cast<float>(last - first) : length);
        return last;
    }

private:
    bool isWhole(int rib) const {
        return rib >= 0 && rib < std::ssize(ribs_) && ribs_[rib].ends[side_] == ribs_[rib].fullEnd(side_);
    }

    /// A turn counts for less where the ribs are far apart beside the ribbon's width, for there it is the line through
    /// their centres that has corners, and sliding one edge along it would only make the width uneven.
    float measureAfter(int rib) const {
        const Rib& from = ribs_[rib];
        const Rib& to = ribs_[rib + 1];
        const float turns = isOutsideOfBend(from, to, side_) ? std::abs(turnsBetween(from, to)) : 0;
        const float arc = turns * static_cast<float>(radiansPerTurn) * from.radius;
        return straightGap + turns * arc / (arc + (to.centre - from.centre).length() / 2 + 1e-9F);
    }

    /// Spaces their ends evenly between two places, which are measured from `first`.
    void spreadEnds(int first, int last, float start, float end) {
        std::array<float, mostRibsInBend> measures{};
        for (int rib = first; rib < last; ++rib)
            measures[rib - first] = measureAfter(rib);
        int gap = first;
        float place = start; // from the rib before `gap`
        for (int rib = first; rib <= last && first < last; ++rib) {
            for (; gap + 1 < last && place > measures[gap - first]; ++gap)
                place -= measures[gap - first];
            const Rib& from = ribs_[gap];
            const Rib& to = ribs_[gap + 1];
            const float share = clamped(place / measures[gap - first], 0.0F, 1.0F);
            ribs_[rib].ends[side_] = roundEdgeAt(from, to, side_, turnsBetween(from, to), share);
            place += (end - start) / static_cast<float>(last - first);
        }
    }

    std::span<Rib> ribs_;
    int side_;
};

} // namespace

bool isOutsideOfBend(const Rib& from, const Rib& to, int side) {
    return from.toward(side).dot(to.tangent) <= 0 && from.ends[side] == from.fullEnd(side) &&
           to.ends[side] == to.fullEnd(side);
}

Vec2f roundEdgeAt(const Rib& from, const Rib& to, int side, float turns, float share) {
    return mix(from.centre, to.centre, share) +
           from.toward(side).turned(unitAt(turns * share)) * mix(from.radius, to.radius, share);
}

void roundSharpBends(std::span<Rib> ribs) {
    for (const int side : {Rib::Left, Rib::Right})
        for (int rib = 0; rib + 1 < std::ssize(ribs); ++rib)
            if (ribs[rib].tangent.dot(ribs[rib + 1].tangent) < gentleTurnCosine)
                rib = BendRounder(ribs, side).roundAfter(rib);
}

} // namespace tendril::runtime
