#include "take/keys.h"

#include "rig/tables.h"

namespace tendril {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double bezierEase(const Key& key, double share) {
    const auto point = [&key](double t) -> Vec2 {
        return 3 * t * (1 - t) * ((1 - t) * key.leave + t * key.arrive) + Vec2::Constant(t * t * t);
    };
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 32; ++halving) {
        const double middle = (low + high) / 2;
        (point(middle).x() <= share ? low : high) = middle;
    }
    return point(low).y();
}

Value mixValues(const Value& from, const Value& to, double share) {
    if (const auto* color = std::get_if<Color>(&from))
        return mix(*color, std::get<Color>(to), share);
    if (const auto* whole = std::get_if<int>(&from))
        return static_cast<int>(std::lround(mix<double>(*whole, std::get<int>(to), share)));
    return mix(std::get<double>(from), std::get<double>(to), share);
}

double firstDifference(const std::vector<Key>& a, const std::vector<Key>& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    if (inA == a.end() && inB == b.end())
        return never;
    const double earlier = std::min(inA == a.end() ? never : inA->time, inB == b.end() ? never : inB->time);
    if (inA == a.begin())
        return inA->value == inB->value ? earlier : -never;
    const bool onlyEaseDiffers = inA != a.end() && inB != b.end() && inA->time == inB->time && inA->value == inB->value;
    const Key& shared = *(inA - 1);
    return onlyEaseDiffers || shared.ease == Ease::Hold ? earlier : shared.time;
}

} // namespace

Value KeyTrack::at(double time) const {
    const auto after = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (after == keys.begin())
        return after->value;
    const Key& before = *(after - 1);
    if (after == keys.end() || before.ease == Ease::Hold || time == before.time)
        return before.value;
    const double share = (time - before.time) / (after->time - before.time);
    return mixValues(before.value, after->value, before.ease == Ease::Bezier ? bezierEase(before, share) : share);
}

int KeyTrack::indexAt(double time) const {
    const auto found = std::ranges::lower_bound(keys, time - sameTime, {}, &Key::time);
    return found != keys.end() && found->time <= time + sameTime ? static_cast<int>(found - keys.begin()) : -1;
}

void KeyTrack::put(const Key& key) {
    if (const int index = indexAt(key.time); index >= 0)
        keys[index] = key;
    else
        keys.insert(std::ranges::upper_bound(keys, key.time, {}, &Key::time), key);
}

std::vector<Id> applyKeys(const KeyTracks& tracks, const KeyTime& when, Rig& rig) {
    std::vector<Id> changed;
    for (const KeyTrack& track : tracks) {
        visitRigObject(rig, track.object, [&](auto& object) {
            const auto* property = tableOf(object).find(track.property);
            Value value = track.at(when.time);
            if (when.towardStart > 0)
                value = mixValues(value, track.at(when.loopStart), when.towardStart);
            value = property->withinRange(value); // a Bezier span may overshoot its keys
            if (value != property->get(object)) {
                property->set(object, value);
                changed.push_back(track.object);
            }
        });
    }
    return changed;
}

double firstDifference(const KeyTracks& a, const KeyTracks& b) {
    if (a.size() != b.size())
        return -never;
    double first = never;
    for (const KeyTrack& track : a) {
        const KeyTrack* other = findKeys(b, track.object, track.property);
        first = std::min(first, other ? firstDifference(track.keys, other->keys) : -never);
    }
    return first;
}

} // namespace tendril
