#pragma once

#include "motion/player.h"

namespace tendril {

struct ClipRequest {
    double fps = 30;
    std::optional<double> from; ///< take seconds
    std::optional<double> to;
    bool loop = false; ///< makes the range a cycle, whether or not the take is one
    bool inPlace = false;
};

/// A stretch of a take, sampled for export. Frames are simulated as they are asked for.
class Clip {
public:
    static Result<Clip> make(Rig rig, Take take, const std::vector<Take>& takes, const ClipRequest& request);

    const std::string& name() const { return player_.take().name; }
    double fps() const { return fps_; }
    int frameCount() const { return frameCount_; }
    /// Whether the frame after the last is the first.
    bool loops() const { return loops_; }
    double duration() const { return (loops_ ? frameCount_ : frameCount_ - 1) / fps_; }
    double takeTimeOf(int frame) const { return from_ + frame / fps_; }
    Frame frame(int index) { return player_.frameAt(takeTimeOf(index)); }
    /// In seconds from the first frame.
    std::vector<Marker> markers() const;
    /// Where the lead creature's head is at a frame, from where it was at the first, whether or not it plays in place.
    Vec2 rootMotion(const Frame& frame);
    /// For what needs the whole take and not just this stretch, such as framing.
    Player& player() { return player_; }

private:
    Vec2 leadPosition(const Frame& frame) const;

    Player player_;
    double fps_ = 0;
    double from_ = 0;
    int frameCount_ = 0;
    bool loops_ = false;
    std::optional<Vec2> rootStart_;
};

} // namespace tendril
