#pragma once

#include "base/numbers.h"
#include "project/objects.h"
#include "views/viewport/handles/handles.h"

namespace tendril {

/// An object's values as they are when a drag begins, and the way to change them.
class DraggedObject {
public:
    DraggedObject(const Stage& stage, Id id) : session_(&stage.session), id_(id) {}

    double number(const char* key) const { return std::get<double>(session_->keying.value(id_, key)); }
    Vec2 pair(const char* xKey, const char* yKey) const { return {number(xKey), number(yKey)}; }

    Change set(const std::vector<std::pair<const char*, Value>>& values, bool mends = false) const {
        std::vector<Assignment> assignments;
        for (const auto& [key, value] : values)
            if (const PropertyInfo* property = findProperty(session_->project(), id_, key))
                assignments.push_back({id_, key, property->withinRange(value), {}, mends});
        return session_->keying.assign(assignments);
    }

    /// Moves a pair of properties as far as the drag goes from `grabbed`, measured in `frame`.
    Drag mover(const char* xKey, const char* yKey, const Vec2& grabbed, const Anchor& frame = {},
               bool mends = false) const {
        return [*this, xKey, yKey, grabbed, frame, mends, start = pair(xKey, yKey)](const Vec2& world, bool snap) {
            const Vec2 moved =
                tidyPosition(start + frame.unturn((world - grabbed).cast<float>()).cast<double>() / frame.size, snap);
            return set({{xKey, moved.x()}, {yKey, moved.y()}}, mends);
        };
    }

    /// Adds to an angle. `side` is -1 if the angle is measured in a mirror image.
    std::function<Change(double degrees, bool snap)> turner(const char* key, double side) const {
        return [*this, key, side, start = number(key)](double degrees, bool snap) {
            return set({{key, tidyAngle(start + degrees * side, snap)}});
        };
    }

    std::function<Change(double factor)> scaler(const std::vector<const char*>& keys) const {
        std::vector<std::pair<const char*, Value>> sizes;
        std::ranges::transform(keys, std::back_inserter(sizes),
                               [this](const char* key) { return std::pair<const char*, Value>(key, number(key)); });
        return [*this, sizes](double factor) {
            std::vector<std::pair<const char*, Value>> scaled = sizes;
            for (auto& [key, size] : scaled)
                size = rounded(std::get<double>(size) * factor, 4);
            return set(scaled);
        };
    }

    /// Offsets the object from its path. On a recording this mends a slip, so the offset lasts only a moment.
    Handle pathOffset(const Vec2& grabbed) const {
        const PathTrack* track = withId(session_->playback.shownTake()->tracks, id_);
        const bool mends = track && std::ranges::any_of(track->segments, [](const Segment& segment) {
                               return std::holds_alternative<Recording>(segment.source);
                           });
        return {Handle::Move, grabbed, Handle::tr("Offset the path"), mover("shiftX", "shiftY", grabbed, {}, mends)};
    }

private:
    Session* session_;
    Id id_;
};

} // namespace tendril
