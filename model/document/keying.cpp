#include "document/keying.h"

#include "project/objects.h"
#include "project/take_edits.h"
#include "project/timeline_edits.h"

namespace tendril {
namespace {

/// Keys the property as it is a moment before and after `time`, where no key is that near already.
void pinEitherSide(Take& take, Id object, const std::string& property, double time, const Value& unkeyed) {
    constexpr double moment = 0.4; // seconds
    const KeyTrack* found = findKeys(take.keys, object, property);
    const KeyTrack before = found ? *found : KeyTrack();
    for (const double pin : {std::max(time - moment, 0.0), time + moment}) {
        const auto isNearer = [&](const Key& key) {
            const double at = take.takeTime(key.time);
            return std::abs(at - time) > sameTime &&
                   std::abs(at - time) + std::abs(at - pin) < std::abs(time - pin) + sameTime;
        };
        if (std::ranges::none_of(before.keys, isNearer))
            putKey(take, object, property, std::min(pin, take.duration()),
                   found ? before.at(take.sourceTime(pin)) : unkeyed);
    }
}

} // namespace

const KeyTrack* Keying::keysOf(Id object, const std::string& property) const {
    const Take* take = playback_.shownTake();
    return take && !take->lockedRig ? findKeys(take->keys, object, property) : nullptr;
}

Value Keying::value(Id object, const std::string& property) const {
    if (const KeyTrack* keys = keysOf(object, property))
        return keys->at(playback_.shownTake()->sourceTime(playback_.time()));
    return valueOf(document_.project(), object, property);
}

KeyState Keying::keyState(Id object, const std::string& property) const {
    const Take* take = playback_.shownTake();
    if (!take || take->lockedRig || !findProperty(document_.project(), object, property)->keyable)
        return KeyState::CannotKey;
    const KeyTrack* keys = keysOf(object, property);
    if (!keys)
        return KeyState::NoKeys;
    return keys->indexAt(take->sourceTime(keyTime())) >= 0 ? KeyState::OnKey : KeyState::BetweenKeys;
}

Change Keying::assign(const std::vector<Assignment>& assignments) const {
    std::vector<bool> asKey;
    for (const Assignment& assignment : assignments) {
        const KeyState state = keyState(assignment.object, assignment.property);
        asKey.push_back(state != KeyState::CannotKey && (autoKey || state != KeyState::NoKeys));
    }
    const Id takeId = playback_.shownTake() ? playback_.shownTake()->id : Id::None;
    return [assignments, asKey, takeId, automatic = autoKey, time = keyTime()](Project& project) -> Result<> {
        for (int index = 0; index < countOf(assignments); ++index) {
            const auto& [object, property, value] = assignments[index];
            if (!exists(project, object))
                continue;
            const Value unkeyed = valueOf(project, object, property);
            if (auto set = setValue(project, object, property, value); !set)
                return set;
            if (Take* take = asKey[index] ? withId(project.takes, takeId) : nullptr) {
                if (automatic && findProperty(project, object, property)->corrects)
                    pinEitherSide(*take, object, property, time, unkeyed);
                // The first automatic key comes with one at the start, or it would change the whole take.
                if (!findKeys(take->keys, object, property))
                    putKey(*take, object, property, 0, unkeyed);
                putKey(*take, object, property, time, value);
                static_cast<void>(setValue(project, object, property, unkeyed));
            }
        }
        return {};
    };
}

void Keying::toggleKey(const std::vector<Id>& objects, const std::string& property) {
    const bool removing = keyState(objects.front(), property) == KeyState::OnKey;
    std::vector<Assignment> keys;
    keys.reserve(objects.size());
    for (const Id object : objects)
        keys.push_back({object, property,
                        findProperty(document_.project(), object, property)->withinRange(value(object, property))});
    document_.editTake(
        removing ? QObject::tr("Remove Key") : QObject::tr("Add Key"), [keys, removing, time = keyTime()](Take& take) {
            for (const Assignment& key : keys) {
                if (removing)
                    removeItems(take, {{{Row::Keys, key.object, key.property}, {take.sourceTime(time)}}});
                else
                    putKey(take, key.object, key.property, time, key.value);
            }
        });
}

} // namespace tendril
