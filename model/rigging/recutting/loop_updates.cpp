#include "rigging/recutting/loop_updates.h"

namespace tendril {
namespace {

/// Whether a take is still the loop that was made for the creature, whatever was keyed or set in it.
bool isStill(const Take& take, const Take& loop) {
    const Route* route = take.onlyRoute();
    return route && !take.lockedRig && take.name.starts_with(loop.name) && take.tracks[0].id == loop.tracks[0].id &&
           route->waypoints.size() == loop.onlyRoute()->waypoints.size() && route->duration() == loop.length &&
           route->startHeading == loop.onlyRoute()->startHeading;
}

/// Whether the route is that guess at some size. A guess goes by the creature's size and speed, which may have changed
/// since, whereas no edit by hand scales every waypoint and handle alike.
bool isAsGuessed(const Route& route, const Route& guess) {
    constexpr double rounding = 0.005; // units
    const Waypoint& start = guess.waypoints.front();
    const double scale = start.velocity.isZero() ? 1 : route.waypoints.front().velocity.norm() / start.velocity.norm();
    return std::ranges::equal(route.waypoints, guess.waypoints, [&](const Waypoint& own, const Waypoint& guessed) {
        return own.time == guessed.time && own.running == guessed.running &&
               (own.position - mix(start.position, guessed.position, scale)).norm() < rounding &&
               (own.velocity - scale * guessed.velocity).norm() < rounding;
    });
}

/// A route that is still as it was guessed takes the new guess. Any other only moves and turns with the creature.
void updateLoop(Take& take, const Take& before, const Take& after, Reguess reguess) {
    const Route& old = *before.onlyRoute();
    const Route& fresh = *after.onlyRoute();
    auto& route = std::get<Route>(take.tracks[0].segments[0].source);
    const Vec2 oldStart = old.waypoints.front().position;
    const Vec2 start = fresh.waypoints.front().position;
    if (reguess == Reguess::Everything && isAsGuessed(route, old)) {
        route = fresh;
    } else if (start != oldStart || fresh.startHeading != old.startHeading) {
        const Vec2 turn = direction(route.facesTravel ? fresh.startHeading - old.startHeading : 0);
        route.startHeading = fresh.startHeading;
        for (Waypoint& waypoint : route.waypoints) {
            waypoint.position = start + turned<Vec2>(waypoint.position - oldStart, turn);
            waypoint.velocity = turned(waypoint.velocity, turn);
        }
    }
    for (bool Take::* setting : {&Take::travel, &Take::inPlace})
        if (take.*setting == before.*setting)
            take.*setting = after.*setting;
}

} // namespace

void updateLoops(std::vector<Take>& takes, const std::array<Take, 2>& before, const std::array<Take, 2>& after,
                 Reguess reguess) {
    for (Take& take : takes)
        for (std::size_t index = 0; index < before.size(); ++index)
            if (isStill(take, before[index]))
                updateLoop(take, before[index], after[index], reguess);
}

} // namespace tendril
