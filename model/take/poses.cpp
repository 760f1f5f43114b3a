#include "take/poses.h"

#include "base/limits.h"
#include "base/numbers.h"

namespace tendril {

std::vector<double> anglesOf(const Chain& chain, const Curve& pose) {
    std::vector<double> angles;
    for (int point = 1; point < chain.points; ++point) {
        const double place = segmentPlace(chain, point);
        angles.push_back(pose.points.empty() ? chain.restAngleAt(place) : pose.at(place));
    }
    return angles;
}

Curve poseWith(const std::vector<double>& angles) {
    constexpr double farthest = 36000;
    const int count = std::min(countOf(angles), limits::curvePoints);
    Curve pose;
    for (int point = 0; point < count; ++point) {
        const int segment = count == 1 ? 0 : point * (countOf(angles) - 1) / (count - 1);
        pose.points.push_back({rounded((segment + 0.5) / countOf(angles), 5),
                               rounded(std::clamp(angles[segment], -farthest, farthest), 2)});
    }
    return pose;
}

Curve poseAt(const Chain& chain, const KeyTrack& keys, double time) {
    const KeySpan span = keys.spanAt(time);
    const auto& from = std::get<Curve>(keys.keys[span.from].value);
    const auto& to = std::get<Curve>(keys.keys[span.to].value);
    if (span.share == 0 || from == to)
        return from;
    std::vector<double> angles = anglesOf(chain, from);
    std::ranges::transform(angles, anglesOf(chain, to), angles.begin(),
                           [&span](double one, double other) { return mix(one, other, span.share); });
    return poseWith(angles);
}

std::vector<double> smoothedAngles(std::vector<double> angles) {
    for (int pass = 0; pass <= countOf(angles) / 8; ++pass) {
        const std::vector<double> before = angles;
        for (std::size_t segment = 1; segment + 1 < angles.size(); ++segment)
            angles[segment] = (before[segment - 1] + 2 * before[segment] + before[segment + 1]) / 4;
    }
    return angles;
}

} // namespace tendril
