#include "take/markers.h"

namespace tendril {

std::vector<Marker> playedMarkers(const Take& take, double frameRate) {
    const TimeRange played = take.loop ? take.range() : TimeRange{0, take.duration()};
    // The timeline shows a loop's seam on a whole frame, which may be a little after the end of its range.
    const double last = take.loop ? std::max(played.to, take.cycle(frameRate).to) : played.to;
    std::vector<Marker> markers;
    for (const Marker& marker : take.markers) {
        const double time = take.takeTime(marker.time);
        const auto isSameOnStart = [&](const Marker& earlier) {
            return earlier.name == marker.name && earlier.time < played.from + sameTime;
        };
        const bool isTwin = take.loop && time > played.to - sameTime && std::ranges::any_of(markers, isSameOnStart);
        if (time > played.from - sameTime && time < last + sameTime && !isTwin)
            markers.push_back({std::clamp(time, played.from, played.to), marker.name});
    }
    return markers;
}

} // namespace tendril
