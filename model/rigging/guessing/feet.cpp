#include "rigging/guessing/feet.h"

#include "base/id.h"

namespace tendril::analysis {
namespace {

/// A leg shorter than this share of the picture's height is rooted inside the body, so that its steps are visible.
constexpr double shortestLeg = 0.24;

int sharedWidthOf(const InkRun& one, const InkRun& other) {
    return std::min(one.end, other.end) - std::max(one.first, other.first);
}

class LegFinder {
public:
    LegFinder(const Silhouette& shape, double slack)
        : shape_(shape), rows_(inkRunsOf(shape.mask)), ground_(shape.mask.height - Silhouette::margin - 1),
          height_(shape.mask.height - 2 * Silhouette::margin), highestSole_(ground_ - slack * height_) {}

    std::vector<InkRun> standingIn(int row) const {
        std::vector<InkRun> standing;
        std::ranges::copy_if(rows_[row], std::back_inserter(standing),
                             [this](const InkRun& run) { return run.sole >= highestSole_; });
        return standing;
    }

    /// The middle row of the longest stretch in which the same legs stand apart, or -1. Toes are apart only briefly.
    int clearestRow(int most) const {
        std::pair<double, int> best{0, -1};
        for (int top = ground_ - height_ / 2, end = top; top <= ground_; top = end) {
            const int count = countOf(standingIn(top));
            while (end <= ground_ && countOf(standingIn(end)) == count)
                ++end;
            const double score = (end - top) * (count > most ? 0.5 * most : count) * std::min(count, most);
            if (count >= 2 && end - top > height_ / 50)
                best = std::max(best, {score, (top + end) / 2});
        }
        return best.second;
    }

    /// The two adjacent runs that are most like a pair of legs just under the crotch, and their row, which is -1 if
    /// there are none. Such runs stand on the ground and are alike in width, with a tall gap under the middle of the
    /// body.
    std::pair<int, std::vector<InkRun>> likeliestPair() const {
        const double middle = shape_.centroid().x();
        const auto near = [](double gap, double usual) { return std::exp(-gap * gap / (usual * usual)); };
        std::pair<int, std::vector<InkRun>> best{-1, {}};
        double most = 0;
        for (int row = ground_ - height_ / 2; row < ground_ - height_ / 40; ++row) {
            const std::vector<InkRun> runs = standingIn(row);
            for (int index = 1; index < countOf(runs); ++index) {
                const InkRun& left = runs[index - 1];
                const InkRun& right = runs[index];
                const auto [narrow, wide] = std::minmax({left.width(), right.width()});
                const int sole = std::min(left.sole, right.sole);
                const double score = std::sqrt(std::max(sole - row, 0) * narrow) * narrow / wide *
                                     near(ground_ - sole, 0.14 * height_) *
                                     near((left.end + right.first) / 2.0 - middle, 0.17 * Silhouette::span);
                if (score > most && !meetAgain(left, right, row))
                    std::tie(most, best) = std::pair(score, std::pair(row, std::vector{left, right}));
            }
        }
        constexpr double leastScore = 1.5;
        return most > leastScore ? best : decltype(best){-1, {}};
    }

    /// The pins of the leg through the run `start`, from hip to foot. The hip is no higher than the row `highest`.
    std::vector<Vec2> pinsFrom(const InkRun& start, int row, int highest) const {
        std::vector<Vec2> middles;
        for (auto [run, at] = std::pair(start, row);
             const std::optional<InkRun> above = at > highest ? runAbove(run, at, start) : std::nullopt; --at)
            middles.insert(middles.begin(), {(run = *above).middle(), at - 0.5});
        int narrowest = start.width();
        for (auto [run, at] = std::pair(start, row);; run = rows_[++at][run.below]) {
            // A foot sticks out to one side, so the line stays under the leg instead of following the run's middle.
            narrowest = std::min(narrowest, run.width());
            const double last = middles.empty() ? run.middle() : middles.back().x();
            const double half = std::min(narrowest, run.width()) / 2.0;
            middles.emplace_back(std::clamp(last, run.first + half, run.end - half), at + 0.5);
            if (run.below < 0 || at + std::min(start.width() / 4, height_ / 30) >= start.sole)
                break;
        }
        while (middles.size() > 8 && middles.front().y() < highest)
            middles.erase(middles.begin());
        const Vec2 free = middles.front() - middles.back();
        const Vec2 up = (free.normalized() * std::min(free.norm() / start.width(), 2.0) - Vec2::UnitY()).normalized();
        Vec2 hip = middles.front();
        for (double rise = std::max(0.25 * free.norm(), shortestLeg * height_ - free.norm());
             rise > 0 && hip.y() > highest && shape_.holds(hip + 4 * up); --rise)
            hip += up;
        if (free.norm() < 2.5 * start.width())
            return {hip, middles.back()};
        return {hip, middles[middles.size() * 2 / 5], middles.back()};
    }

private:
    /// Whether two runs are the sides of a hole, and not of a gap that is open well down toward the ground.
    bool meetAgain(InkRun left, InkRun right, int row) const {
        for (int at = row + 1; at < (row + ground_) / 2 && left.below >= 0 && right.below >= 0; ++at) {
            if (left.below == right.below)
                return true;
            std::tie(left, right) = std::pair(rows_[at][left.below], rows_[at][right.below]);
        }
        return false;
    }

    /// The leg's run in the row above; nothing where the leg joins another, or flares into the body.
    std::optional<InkRun> runAbove(const InkRun& run, int row, const InkRun& start) const {
        if (row == 0 || rows_[row - 1].empty())
            return std::nullopt;
        const InkRun& above =
            std::ranges::max(rows_[row - 1], {}, [&](const InkRun& each) { return sharedWidthOf(each, run); });
        const auto isUnder = [&above](const InkRun& each) { return sharedWidthOf(each, above) >= 0; };
        const bool isLeg = isUnder(run) &&
                           above.width() < std::min(2.2 * start.width() + 6, start.width() + 0.1 * Silhouette::span) &&
                           std::ranges::count_if(standingIn(row), isUnder) < 2;
        return isLeg ? std::optional(above) : std::nullopt;
    }

    const Silhouette& shape_;
    std::vector<std::vector<InkRun>> rows_;
    int ground_;
    int height_;
    double highestSole_;
};

/// The narrowest run above `foot`, up to the row `top`, and its row. Nothing if there is a gap between two legs.
std::optional<std::pair<InkRun, int>> ankleAbove(const std::vector<std::vector<InkRun>>& rows, InkRun foot, int row,
                                                 int top) {
    std::pair ankle(foot, row);
    for (int partedRows = 0; row > top && !rows[row - 1].empty(); --row) {
        const auto isOver = [&foot](const InkRun& run) {
            return 5 * sharedWidthOf(run, foot) > std::max(foot.width(), 4 * run.width());
        };
        if (partedRows += std::ranges::count_if(rows[row - 1], isOver) > 1 ? 1 : 0; partedRows > Silhouette::span / 80)
            return std::nullopt;
        const InkRun above =
            std::ranges::max(rows[row - 1], {}, [&](const InkRun& run) { return sharedWidthOf(run, ankle.first); });
        if (above.width() < ankle.first.width() && sharedWidthOf(above, ankle.first) > 0 && partedRows == 0)
            ankle = {above, row - 1};
    }
    return ankle;
}

} // namespace

std::vector<std::vector<InkRun>> inkRunsOf(const Mask& mask) {
    std::vector<std::vector<InkRun>> rows(mask.height + 1);
    for (int row = mask.height - 1; row >= 0; --row) {
        for (int first = 0, end = 0; first < mask.width; first = end) {
            while (end < mask.width && mask[row * mask.width + end] == mask[row * mask.width + first])
                ++end;
            if (mask[row * mask.width + first] == 0 || end - first < 2)
                continue;
            InkRun& run = rows[row].emplace_back(InkRun{first, end, row});
            for (int index = 0; const InkRun& under : rows[row + 1]) {
                if (sharedWidthOf(run, under) >= 0 && under.sole > run.sole)
                    std::tie(run.sole, run.below) = std::pair(under.sole, index);
                ++index;
            }
        }
    }
    return rows;
}

std::vector<std::vector<Vec2>> legsOf(const Silhouette& shape, int most, double slack) {
    const LegFinder finder(shape, slack);
    auto [row, runs] = finder.likeliestPair();
    row = most > 2 ? finder.clearestRow(most) : row;
    if (most > 2 && row >= 0) {
        // A staff, a sword or a tail that reaches the ground is thinner than the legs, and further out.
        runs = finder.standingIn(row);
        std::ranges::sort(runs, std::greater(), [middle = shape.centroid().x(), top = row](const InkRun& run) {
            return std::sqrt(run.width()) * (run.sole - top + 10) /
                   (0.3 + std::abs(run.middle() - middle) / Silhouette::span);
        });
        runs.resize(std::min(countOf(runs), most));
    }
    // A run this wide is the body itself, lying on the ground beside its tail.
    const auto isBody = [&shape](const InkRun& run) {
        return run.width() > 0.45 * Silhouette::span && 2 * run.width() > shape.mask.width;
    };
    if (row < 0 || std::ranges::any_of(runs, isBody))
        return {};
    std::ranges::sort(runs, {}, &InkRun::first);
    std::vector<std::vector<Vec2>> legs;
    legs.reserve(runs.size());
    for (const InkRun& run : runs)
        legs.push_back(finder.pinsFrom(run, row, most > 2 ? shape.mask.height / 4 : shape.mask.height * 14 / 25));
    return legs;
}

bool standsOnOne(const Silhouette& shape, const std::vector<std::vector<Vec2>>& pair) {
    const auto offsetOf = [middle = shape.centroid().x()](const Vec2& foot) { return std::abs(foot.x() - middle); };
    const auto [inner, outer] = std::ranges::minmax({pair[0].back(), pair[1].back()}, {}, offsetOf);
    const double reach = 0.07 * shape.mask.height;
    const int contrast = contrastOf(shape.colorNear(inner, reach), shape.colorNear(outer, reach));
    // Two feet are painted alike, though the far one may be in shade.
    const bool isRaised = inner.y() - outer.y() > 0.04 * shape.mask.height;
    return outer.y() < inner.y() + 2 && 2 * offsetOf(inner) < offsetOf(outer) && contrast > (isRaised ? 25 : 120);
}

std::vector<std::vector<Vec2>> stubsOf(const Silhouette& shape, bool mayOverlap) {
    const int height = shape.mask.height - 2 * Silhouette::margin;
    const int ground = shape.mask.height - Silhouette::margin - 1;
    const int row = ground - height / (mayOverlap ? 30 : 12);
    const std::vector<std::vector<InkRun>> rows = inkRunsOf(shape.mask);
    const InkRun widest = rows[row].empty() ? InkRun() : std::ranges::max(rows[row], {}, &InkRun::width);
    const auto ankle =
        mayOverlap && widest.width() > 0 ? ankleAbove(rows, widest, row, ground - height / 5) : std::nullopt;
    if (ankle && ankle->first.width() >= 0.3 * height) // splitting one broad foot in two would only tear it
        return {};
    if (ankle) {
        const Vec2 foot(ankle->first.middle(), ground - height / 24);
        // The leg is long enough for its copy to step clear of it.
        const double length = std::clamp(1.8 * ankle->first.width(), shortestLeg * height, 0.34 * height);
        return {{foot - Vec2(0, length), foot}};
    }
    if (widest.width() == 0 || widest.width() > std::max(0.7 * shape.mask.width, 0.33 * height))
        return {};
    std::vector<std::vector<Vec2>> legs;
    for (const double share : {0.25, 0.75}) {
        const Vec2 foot(std::lerp(widest.first, widest.end, share), ground - height / 24);
        legs.push_back({foot - Vec2(0, shortestLeg * height), foot});
    }
    return legs;
}

} // namespace tendril::analysis
