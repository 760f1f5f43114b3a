#include "motion/clip.h"

#include "rig/limits.h"
#include "rig/value_text.h"

namespace tendril {
namespace {

constexpr double onFrame = 1e-6; // seconds

Result<TimeRange> rangeWithin(const TimeRange& whole, const ClipRequest& request, const std::string& takeName) {
    const TimeRange range{request.from.value_or(whole.from), request.to.value_or(whole.to)};
    const auto text = [](const TimeRange& times) {
        return numberText(rounded(times.from, 6)) + " s to " + numberText(rounded(times.to, 6)) + " s";
    };
    if (std::min(range.from, range.to) < whole.from - onFrame || std::max(range.from, range.to) > whole.to + onFrame)
        return failure("the range " + text(range) + " is outside take " + inQuotes(takeName) + ", which runs from " +
                       text(whole));
    if (range.to < range.from || (request.loop && range.to == range.from))
        return failure("the range " + text(range) + " is empty: its end must come after its start");
    return range;
}

} // namespace

Result<Clip> Clip::make(Rig rig, Take take, const std::vector<Take>& takes, const ClipRequest& request) {
    rig.frameRate = request.fps;
    if (take.lockedRig) {
        Rig locked = *take.lockedRig;
        locked.frameRate = request.fps;
        take.lockedRig = std::make_shared<const Rig>(std::move(locked));
    }
    take.inPlace = take.inPlace || request.inPlace;
    take.loop = take.loop || request.loop;
    const bool hasRange = request.from || request.to;
    const bool playsCycle = take.loop && !(request.loop && hasRange);
    auto range = rangeWithin(playsCycle ? take.cycle(request.fps) : TimeRange{0, take.duration()}, request, take.name);
    if (!range)
        return failure(range.error());
    if (request.loop && hasRange) {
        take.rangeStart = range->from;
        take.rangeEnd = range->to;
        range = take.cycle(request.fps);
    }

    Clip clip;
    clip.player_.load(rig, take, takes);
    clip.fps_ = request.fps;
    clip.from_ = range->from;
    const TimeRange span = clip.player_.span();
    const double last = take.loop ? std::min(range->to + onFrame, span.to - onFrame) : range->to + onFrame;
    const double frames = std::max(std::floor((last - range->from) * request.fps) + 1, 1.0);
    if (frames > limits::exportFrames)
        return failure("that is " + numberText(frames) + " frames, and an export may have " +
                       std::to_string(limits::exportFrames));
    clip.frameCount_ = static_cast<int>(frames);
    clip.loops_ = take.loop && range->length() > span.length() - onFrame;
    return clip;
}

std::vector<Marker> Clip::markers() const {
    std::vector<Marker> markers;
    for (const Marker& marker : player_.markers())
        if (marker.time > from_ - onFrame && marker.time < from_ + duration() + onFrame)
            markers.push_back({std::max(marker.time - from_, 0.0), marker.name});
    return markers;
}

Vec2 Clip::leadPosition(const Frame& frame) const {
    const PosedCreature* lead = frame.creature(player_.lead());
    return lead ? Vec2(lead->pose.origin + frame.travel) : Vec2::Zero();
}

Vec2 Clip::rootMotion(const Frame& frame) {
    if (!rootStart_)
        rootStart_ = leadPosition(this->frame(0));
    return leadPosition(frame) - *rootStart_;
}

} // namespace tendril
