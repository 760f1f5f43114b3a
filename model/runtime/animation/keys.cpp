#include "runtime/animation/keys.h"

namespace tendril::runtime {
namespace {

/// One coordinate of a Bezier curve from 0 to 1.
struct Cubic {
    double linear;
    double square;
    double cube;

    Cubic(double leave, double arrive) : linear(3 * leave), square(3 * arrive - 6 * leave), cube(1 - linear - square) {}
    double at(double t) const { return t * (linear + t * (square + t * cube)); }
    double slopeAt(double t) const { return linear + t * (2 * square + t * 3 * cube); }
};

} // namespace

double bezierShare(const Vec2& leave, const Vec2& arrive, double share) {
    const Cubic time(leave.x, arrive.x);
    double low = 0;
    double high = 1;
    double t = share;
    // Newton's method, which halves the interval instead wherever it would leave it.
    for (int round = 0; round < 48; ++round) {
        const double error = time.at(t) - share;
        if (std::abs(error) < 1e-12)
            break;
        (error < 0 ? low : high) = t;
        t -= error / time.slopeAt(t);
        t = t > low && t < high ? t : (low + high) / 2;
    }
    return Cubic(leave.y, arrive.y).at(t);
}

KeyTime loopKeyTime(double from, double to, double seconds, double share) {
    const double window = std::min(0.5 / seconds, 0.5); // the last half second, or the last half of a short cycle
    return {mix(from, to, share), from, smoothStep((share - 1 + window) / window)};
}

} // namespace tendril::runtime
