#include "take/route.h"

#include "base/numbers.h"

#include <numbers>

namespace tendril {
namespace {

Vec2 between(const Waypoint& from, const Waypoint& to, double time) {
    const double span = to.time - from.time;
    const double t = (time - from.time) / span;
    return mix(from.position, to.position, t * t * (3 - 2 * t)) +
           span * t * (1 - t) * ((1 - t) * from.velocity - t * to.velocity);
}

Vec2 tidy(const Vec2& vector) {
    return {rounded(vector.x(), 4), rounded(vector.y(), 4)};
}

Waypoint waypointAt(const InputSamples& path, int index) {
    const InputSample& before = path[std::max(index - 2, 0)];
    const InputSample& after = path[std::min(index + 2, countOf(path) - 1)];
    return {path[index].time, tidy(path[index].input.position),
            tidy((after.input.position - before.input.position) / (after.time - before.time)),
            path[index].input.running};
}

/// The sample between two others that most needs a waypoint, or -1 where none does.
int worstFitted(const InputSamples& path, int first, int last, double tolerance) {
    const Waypoint from = waypointAt(path, first);
    const Waypoint to = waypointAt(path, last);
    int worst = -1;
    double worstError = tolerance;
    for (int index = first + 1; index < last; ++index) {
        if (path[index].input.running != from.running)
            return index;
        const double error = (between(from, to, path[index].time) - path[index].input.position).norm();
        if (error > worstError) {
            worstError = error;
            worst = index;
        }
    }
    return worst;
}

} // namespace

Input Route::at(double time) const {
    const auto after = std::ranges::upper_bound(waypoints, time, {}, &Waypoint::time);
    if (after == waypoints.begin())
        return {after->position, 0, after->running};
    const Waypoint& before = *(after - 1);
    return {after == waypoints.end() ? before.position : between(before, *after, time), 0, before.running};
}

double Route::length() const {
    constexpr int chords = 16;
    double sum = 0;
    for (int index = 1; index < countOf(waypoints); ++index) {
        const Waypoint& from = waypoints[index - 1];
        const Waypoint& to = waypoints[index];
        const auto point = [&](double chord) { return between(from, to, mix(from.time, to.time, chord / chords)); };
        for (int chord = 0; chord < chords; ++chord)
            sum += (point(chord + 1) - point(chord)).norm();
    }
    return sum;
}

void Route::stretchTime(double factor) {
    for (Waypoint& waypoint : waypoints) {
        waypoint.time *= factor;
        waypoint.velocity /= factor;
    }
}

Route routeThrough(const std::vector<Vec2>& points, double speed) {
    const int last = countOf(points) - 1;
    const bool closed = last > 2 && points.front() == points.back();
    Route route;
    double time = 0;
    for (int index = 0; index <= last; ++index) {
        const Vec2& before = points[index > 0 ? index - 1 : (closed ? last - 1 : 0)];
        const Vec2& after = points[index < last ? index + 1 : (closed ? 1 : last)];
        const Vec2 through = (points[index] - before).normalized() + (after - points[index]).normalized();
        if (index > 0)
            time += std::max((points[index] - before).norm() / speed, 0.01);
        route.waypoints.push_back({time, tidy(points[index]), tidy(through.normalized() * speed)});
    }
    route.startHeading = rounded(degreesOf(route.waypoints.front().velocity), 2);
    route.stretchTime(std::max(route.length() / speed / time, 1.0));
    return route;
}

Route straightRoute(const Vec2& start, double heading, double speed, double seconds) {
    const Vec2 velocity = tidy(direction(heading) * speed);
    return {{{0, start, velocity}, {seconds, start + velocity * seconds, velocity}}, heading, true};
}

Route hoverRoute(const Vec2& centre, double heading, double height, double seconds) {
    constexpr int spans = 8;
    Route route{{}, heading, false};
    for (int index = 0; index <= spans; ++index) {
        const double turns = static_cast<double>(index) / spans;
        const Vec2 offset(sinTurns(2 * turns) / 4, sinTurns(turns));
        const Vec2 velocity(cosTurns(2 * turns) / 2, cosTurns(turns));
        route.waypoints.push_back({seconds * turns, tidy(centre + offset * height / 2),
                                   tidy(velocity * height * std::numbers::pi / seconds)});
    }
    return route;
}

Route fitRoute(const InputSamples& path, double tolerance) {
    Route route{{waypointAt(path, 0)}, rounded(path.front().input.heading, 2), true};
    int first = 0;
    std::vector<int> ends{countOf(path) - 1};
    while (!ends.empty()) {
        if (const int worst = worstFitted(path, first, ends.back(), tolerance); worst >= 0) {
            ends.push_back(worst);
        } else {
            first = ends.back();
            ends.pop_back();
            route.waypoints.push_back(waypointAt(path, first));
        }
    }
    return route;
}

} // namespace tendril
