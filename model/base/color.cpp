#include "base/color.h"

#include <algorithm>
#include <cmath>

namespace tendril {

std::uint8_t toChannel(double value) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
}

Color mix(const Color& from, const Color& to, double share) {
    const auto channel = [share](double a, double b) { return toChannel(a + (b - a) * share); };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

Color multiplied(const Color& a, const Color& b) {
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>((one * other + 127) / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

Color Gradient::at(double position) const {
    const auto after = std::ranges::upper_bound(stops, position, {}, &GradientStop::at);
    if (after == stops.begin())
        return after->color;
    const GradientStop& before = *(after - 1);
    if (after == stops.end())
        return before.color;
    return mix(before.color, after->color, (position - before.at) / (after->at - before.at));
}

} // namespace tendril
