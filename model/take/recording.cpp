#include "take/recording.h"

namespace tendril {

Input Recording::at(double time) const {
    const auto after = std::ranges::upper_bound(*samples, time, {}, &InputSample::time);
    if (after == samples->begin())
        return after->input;
    const InputSample& before = *(after - 1);
    if (after == samples->end() || steering == Steering::Keys)
        return before.input;
    const double share = (time - before.time) / (after->time - before.time);
    return {mix(before.input.position, after->input.position, share),
            before.input.heading + shortestTurn(before.input.heading, after->input.heading) * share,
            before.input.running};
}

bool Recording::operator==(const Recording& other) const {
    return steering == other.steering && start == other.start && startHeading == other.startHeading &&
           hasHeadings == other.hasHeadings && (samples == other.samples || *samples == *other.samples);
}

} // namespace tendril
