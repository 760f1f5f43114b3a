#pragma once

#include "document/playback.h"

namespace tendril {

enum class KeyState { CannotKey, NoKeys, BetweenKeys, OnKey };

struct Assignment {
    Id object;
    std::string property;
    Value value;
};

/// Properties as the user meets them. Where a take on stage has keys for one, or auto-key is on, reading and setting
/// it act on the key at the playhead; otherwise they act on the rig.
class Keying {
public:
    Keying(Document& document, const Playback& playback) : document_(document), playback_(playback) {}

    Value value(Id object, const std::string& property) const;
    Change assign(const std::vector<Assignment>& assignments) const;
    KeyState keyState(Id object, const std::string& property) const;
    /// Adds a key at the playhead to each object; or removes them, where the first has one.
    void toggleKey(const std::vector<Id>& objects, const std::string& property);

    bool autoKey = false;

private:
    const KeyTrack* keysOf(Id object, const std::string& property) const;
    double keyTime() const { return playback_.snapped(playback_.time()); }

    Document& document_;
    const Playback& playback_;
};

} // namespace tendril
