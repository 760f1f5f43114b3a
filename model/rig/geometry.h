#pragma once

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace tendril {

/// World units: x right, y up.
using Vec2 = Eigen::Vector2d;
/// For positions relative to something near, where floats are precise enough.
using Vec2f = Eigen::Vector2f;

/// The scale that "pixels" means wherever no camera gives another.
constexpr double defaultPixelsPerUnit = 100;

// Trigonometry of our own, because the C library's results change with the processor and poses must not.
// They are inline and have no branches, so that loops over them use vector instructions.
inline double sinTurns(double turns) {
    const double wrapped = turns - std::floor(turns + 0.5);
    const double folded = std::copysign(0.5, wrapped) - wrapped;
    const double x = 2 * std::numbers::pi * (std::abs(wrapped) > 0.25 ? folded : wrapped);
    const double square = x * x;
    const double tail = 1 / -39916800.0 + square * (1 / 6227020800.0 + square * (-1 / 1307674368000.0));
    return x * (1 + square * (1 / -6.0 +
                              square * (1 / 120.0 + square * (1 / -5040.0 + square * (1 / 362880.0 + square * tail)))));
}

inline double cosTurns(double turns) {
    return sinTurns(0.25 - std::abs(turns));
}
/// The unit vector at an angle counter-clockwise from +x.
Vec2 direction(double degrees);
/// In (-180, 180]; 0 for the zero vector.
double degreesOf(const Vec2& vector);

/// The turn from one heading to another, the short way: in [-180, 180).
double shortestTurn(double fromDegrees, double toDegrees);

/// A repeatable number in [-1, 1). Each `purpose` gives another from the same seed.
double seededNumber(int seed, std::uint32_t purpose);

template <typename T, typename Share>
T mix(const T& from, const T& to, Share share) {
    return from + (to - from) * share;
}

/// Rises from 0 to 1 as `x` does, with no slope at either end.
inline double smoothStep(double x) {
    const double share = std::clamp(x, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

template <typename Vector>
Vector leftOf(const Vector& vector) {
    return {-vector.y(), vector.x()};
}

template <typename Vector>
auto cross(const Vector& a, const Vector& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// `vector` turned by the angle of the unit vector `turn`.
template <typename Vector>
Vector turned(const Vector& vector, const Vector& turn) {
    return {vector.x() * turn.x() - vector.y() * turn.y(), vector.x() * turn.y() + vector.y() * turn.x()};
}

/// `vector` at length 1, or `fallback` where it is too short to have a direction.
inline Vec2f unitOr(const Vec2f& vector, const Vec2f& fallback) {
    const float length = vector.norm();
    return length > 1e-5F ? Vec2f(vector / length) : fallback;
}

struct Box {
    Vec2 low = Vec2::Constant(std::numeric_limits<double>::infinity());
    Vec2 high = Vec2::Constant(-std::numeric_limits<double>::infinity());

    bool empty() const { return low.x() > high.x(); }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) / 2; }

    void include(const Vec2& point, double radius = 0) {
        low = low.cwiseMin(point - Vec2::Constant(radius));
        high = high.cwiseMax(point + Vec2::Constant(radius));
    }
    void include(const Box& other) {
        low = low.cwiseMin(other.low);
        high = high.cwiseMax(other.high);
    }
};

} // namespace tendril
