#pragma once

#include "runtime/solver/instance.h"

/// How keys give values between them. The editor and a game both read their keys here. Each function takes any kind of
/// key that has a `time`, an `ease` and a bezierShareOf().
namespace tendril::runtime {

enum class Ease : std::int32_t { Hold, Linear, Bezier };

/// Keys closer than this, in seconds, are at the same time.
constexpr double sameTime = 1e-6;

/// As a rig file has it.
struct Key {
    double time = 0;
    double value = 0;
    Ease ease = Ease::Hold; ///< of the span that leaves this key
    std::int32_t unused = 0;
    /// The span's Bezier handles, as shares of its time (x) and of its change in value (y).
    Vec2 leave;
    Vec2 arrive;
};

/// How far the value has gone, `share` of the way through a span's time.
double bezierShare(const Vec2& leave, const Vec2& arrive, double share);

inline double bezierShareOf(const Key& key, double share) {
    return bezierShare(key.leave, key.arrive, share);
}

/// When keys are read. Toward the end of a loop, their values are eased to those at its start.
struct KeyTime {
    double time = 0;
    double loopStart = 0;
    double towardStart = 0; ///< from 0 to 1
};

/// `share` of the way through a cycle of `seconds`, which plays the keys between two times.
KeyTime loopKeyTime(double from, double to, double seconds, double share);

/// The indices of the two keys round a time, and how far the value has gone from one to the other.
struct KeySpan {
    int from;
    int to;
    double share;
};

/// There is at least one key, and their times rise. The first and the last are held.
template <typename AnyKey>
KeySpan spanAt(std::span<const AnyKey> keys, double time) {
    // A time that is a rounding short of a key has reached it.
    const auto after = static_cast<int>(std::ranges::upper_bound(keys, time + 1e-9, {}, &AnyKey::time) - keys.begin());
    const int before = std::max(after - 1, 0);
    const AnyKey& key = keys[before];
    if (after == std::ssize(keys) || key.ease == Ease::Hold || time <= key.time)
        return {before, before, 0};
    const double share = (time - key.time) / (keys[after].time - key.time);
    return {before, after, key.ease == Ease::Bezier ? bezierShareOf(key, share) : share};
}

/// `numberOf` gives a key's value.
template <typename AnyKey, typename NumberOf>
double numberAt(std::span<const AnyKey> keys, const KeyTime& when, const NumberOf& numberOf) {
    const auto number = [&](double time) {
        const KeySpan span = spanAt(keys, time);
        return mix(numberOf(keys[span.from]), numberOf(keys[span.to]), span.share);
    };
    return when.towardStart > 0 ? mix(number(when.time), number(when.loopStart), when.towardStart) : number(when.time);
}

/// Of the keys from one time up to another.
template <typename AnyKey, typename NumberOf>
double sumOver(std::span<const AnyKey> keys, double from, double to, const NumberOf& numberOf) {
    double sum = 0;
    for (auto key = std::ranges::lower_bound(keys, from - sameTime, {}, &AnyKey::time);
         key != keys.end() && key->time < to - sameTime; ++key)
        sum += numberOf(*key);
    return sum;
}

/// Calls `visit` with each point of a chain after its root, and that point's link in the keyed pose. `links` has those
/// of every point for one key after another. The tip is `delay` seconds behind the root.
template <typename AnyKey, typename Visitor>
void forEachPosedLink(std::span<const AnyKey> keys, std::span<const PoseLink> links, const KeyTime& when, double delay,
                      const Visitor& visit) {
    const auto points = static_cast<int>(links.size() / keys.size());
    const auto mixLinks = [](const PoseLink& from, const PoseLink& to, double share) {
        return PoseLink{static_cast<float>(mix<double>(from.turns, to.turns, share)),
                        static_cast<float>(mix<double>(from.share, to.share, share))};
    };
    KeySpan now{};
    KeySpan atStart{};
    for (int point = 1; point < points; ++point) {
        if (point == 1 || delay > 0) {
            const double late = delay * (point - 1) / std::max(points - 2, 1);
            now = spanAt(keys, when.time - late);
            atStart = when.towardStart > 0 ? spanAt(keys, when.loopStart - late) : now;
        }
        const auto linkIn = [&](const KeySpan& span) {
            return mixLinks(links[span.from * points + point], links[span.to * points + point], span.share);
        };
        visit(point, mixLinks(linkIn(now), linkIn(atStart), when.towardStart));
    }
}

/// What a grab is told by markers that have a `time`. `roleOf` gives 1 for one that grabs, 0 for one that lets go, and
/// -1 for any other. `rate` is how much of their time passes in a second.
template <typename AnyMarker, typename RoleOf>
Grip gripAt(std::span<const AnyMarker> markers, double time, double rate, const RoleOf& roleOf) {
    Grip grip;
    for (const AnyMarker& marker : markers) {
        const int role = roleOf(marker);
        if (marker.time > time + sameTime && role == 1)
            grip.untilGrab = std::min(grip.untilGrab, (marker.time - time) / rate);
        else if (marker.time <= time + sameTime && role >= 0)
            grip.holding = role == 1;
    }
    return grip;
}

} // namespace tendril::runtime
