#include "rig/geometry.h"

#include <numbers>

namespace tendril {
namespace {

/// For 0 <= ratio <= 1, in radians.
double arcTangent(double ratio) {
    // Halving the angle twice makes the series converge in a few terms.
    double x = ratio;
    for (int halving = 0; halving < 2; ++halving)
        x /= 1 + std::sqrt(1 + x * x);
    double sum = 0;
    for (int power = 21; power >= 1; power -= 2)
        sum = 1.0 / power - x * x * sum;
    return 4 * x * sum;
}

} // namespace

Vec2 direction(double degrees) {
    return {cosTurns(degrees / 360), sinTurns(degrees / 360)};
}

double degreesOf(const Vec2& vector) {
    const double x = std::abs(vector.x());
    const double y = std::abs(vector.y());
    if (x == 0 && y == 0)
        return 0;
    double degrees = arcTangent(std::min(x, y) / std::max(x, y)) * 180 / std::numbers::pi;
    if (y > x)
        degrees = 90 - degrees;
    if (vector.x() < 0)
        degrees = 180 - degrees;
    return vector.y() < 0 ? -degrees : degrees;
}

double shortestTurn(double fromDegrees, double toDegrees) {
    const double turn = toDegrees - fromDegrees;
    return turn - 360 * std::floor((turn + 180) / 360);
}

double seededNumber(int seed, std::uint32_t purpose) {
    // The SplitMix64 finaliser: the standard distributions differ between libraries.
    std::uint64_t bits = (std::uint64_t{static_cast<std::uint32_t>(seed)} << 32U | purpose) + 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ bits >> 31U) >> 11U) * 0x1p-52 - 1;
}

} // namespace tendril
