#pragma once

#include "runtime/maths/vector.h"

#include <span>
#include <utility>

/// Between arrays of Vec2f, as poses and meshes have them, and vectors that have one of those in each lane.
namespace tendril::runtime {

/// As wide as every processor can do.
#ifdef __GNUC__
using PlainLanes = Floats4;
#else
using PlainLanes = float;
#endif

/// From a function that gives each lane in turn.
template <typename Real, typename LaneAt>
Real makeLanes(const LaneAt& laneAt) {
    return [&]<int... lane>(std::integer_sequence<int, lane...>) {
        return Real{laneAt(lane)...};
    }(std::make_integer_sequence<int, lanesIn<Real>>());
}

/// `first` and the whole numbers after it.
template <typename Real>
Real countingFrom(int first) {
    return makeLanes<Real>([](int lane) { return static_cast<float>(lane); }) + static_cast<float>(first);
}

template <typename Real>
auto laneOf(Real value, [[maybe_unused]] int lane) {
    if constexpr (std::is_arithmetic_v<Real>)
        return value;
    else
        return value[lane];
}

template <typename Real>
Vector<Real> splat(const Vec2f& vector) {
    return {splat<Real>(vector.x), splat<Real>(vector.y)};
}

/// The lanes of two vectors taken in turn, one from each: the first half of that, and the second.
template <typename Real>
std::pair<Real, Real> zipped(Real a, Real b) {
    if constexpr (lanesIn<Real> == 1)
        return {a, b};
#ifdef __GNUC__
    else if constexpr (lanesIn<Real> == 4)
        return {__builtin_shufflevector(a, b, 0, 4, 1, 5), __builtin_shufflevector(a, b, 2, 6, 3, 7)};
    else
        return {__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
                __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)};
#endif
}

/// As many lanes as one has, from lane `skipped` of `a` on into `b`.
template <int skipped, typename Real>
Vector<Real> straddling(const Vector<Real>& a, const Vector<Real>& b) {
    if constexpr (lanesIn<Real> == 1)
        return skipped == 0 ? a : b;
#ifdef __GNUC__
    else
        return [&]<int... lane>(std::integer_sequence<int, lane...>) {
            return Vector<Real>{__builtin_shufflevector(a.x, b.x, (skipped + lane)...),
                                __builtin_shufflevector(a.y, b.y, (skipped + lane)...)};
        }(std::make_integer_sequence<int, lanesIn<Real>>());
#endif
}

/// From a function that gives a Vec2f for each lane.
template <typename Real, typename PairAt>
Vector<Real> gatherPairs(const PairAt& pairAt) {
    return {makeLanes<Real>([&](int lane) { return pairAt(lane).x; }),
            makeLanes<Real>([&](int lane) { return pairAt(lane).y; })};
}

template <typename Real>
Vec2f laneOf(const Vector<Real>& vector, int lane) {
    return {laneOf(vector.x, lane), laneOf(vector.y, lane)};
}

template <typename Real>
Vector<Real> loadPairs(const Vec2f* pairs) {
    const Real a = load<Real>(reinterpret_cast<const float*>(pairs));
    const Real b = load<Real>(reinterpret_cast<const float*>(pairs) + lanesIn<Real>);
    if constexpr (lanesIn<Real> == 1)
        return {a, b};
#ifdef __GNUC__
    else if constexpr (lanesIn<Real> == 4)
        return {__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7)};
    else
        return {__builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14),
                __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15)};
#endif
}

/// Lanes that are past the end get the last.
template <typename Real>
Vector<Real> loadPairs(std::span<const Vec2f> pairs, int first) {
    const int last = static_cast<int>(pairs.size()) - 1;
    if (first + lanesIn<Real> - 1 <= last)
        return loadPairs<Real>(&pairs[first]);
    return gatherPairs<Real>([&](int lane) { return pairs[std::min(first + lane, last)]; });
}

template <typename Real>
void storePairs(Vec2f* pairs, const Vector<Real>& vector) {
    const auto [early, late] = zipped(vector.x, vector.y);
    store(reinterpret_cast<float*>(pairs), early);
    store(reinterpret_cast<float*>(pairs) + lanesIn<Real>, late);
}

/// Stores the first lane of each of the three, then the second of each, and so on. They have one lane or four.
template <typename Real>
void storeTriples(Vec2f* pairs, const Vector<Real>& a, const Vector<Real>& b, const Vector<Real>& c) {
    if constexpr (lanesIn<Real> == 1) {
        pairs[0] = a;
        pairs[1] = b;
        pairs[2] = c;
#ifdef __GNUC__
    } else {
        const auto storeSix = [](float* floats, Real twoA, Real twoB, Real twoC) {
            store<Real>(floats, __builtin_shufflevector(twoA, twoB, 0, 1, 4, 5));
            store<Real>(floats + 4, __builtin_shufflevector(twoC, twoA, 0, 1, 6, 7));
            store<Real>(floats + 8, __builtin_shufflevector(twoB, twoC, 2, 3, 6, 7));
        };
        const auto [earlyA, lateA] = zipped(a.x, a.y);
        const auto [earlyB, lateB] = zipped(b.x, b.y);
        const auto [earlyC, lateC] = zipped(c.x, c.y);
        storeSix(reinterpret_cast<float*>(pairs), earlyA, earlyB, earlyC);
        storeSix(reinterpret_cast<float*>(pairs + 6), lateA, lateB, lateC);
#endif
    }
}

/// Calls `visit` with a zero, whose type says how many of `count` things it is to take at once, and the index of the
/// first. The last few may be taken twice.
template <typename Visitor>
void forEachInLanes(int count, const Visitor& visit) {
    constexpr int lanes = lanesIn<PlainLanes>;
    if (count < lanes) {
        for (int index = 0; index < count; ++index)
            visit(0.0F, index);
        return;
    }
    for (int index = 0; index < count; index += lanes)
        visit(PlainLanes{}, std::min(index, count - lanes));
}

} // namespace tendril::runtime
