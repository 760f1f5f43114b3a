#pragma once

#include "take/take.h"

#include <map>
#include <set>

/// Keys, waypoints and markers, edited alike as items on the timeline's rows. Times are source seconds.
namespace tendril {

struct Row {
    enum Kind { Markers, Path, Keys };

    Kind kind = Markers;
    Id object = Id::None;
    std::string property;

    bool operator==(const Row&) const = default;
    bool operator<(const Row& other) const {
        return std::tie(kind, object, property) < std::tie(other.kind, other.object, other.property);
    }
};

/// Items by their row and time.
using Items = std::map<Row, std::set<double>>;

/// Markers; then each creature's path and keys; then the other objects' keys.
std::vector<Row> rowsOf(const Take& take, const Rig& rig);
/// In rising order.
std::vector<double> itemTimes(const Take& take, const Row& row);
bool holdsItem(const Items& items, const Row& row, double time);
Items shifted(const Items& items, double by);
/// As much of `by` as keeps them all on the timeline, which starts at 0.
double allowedShift(const Items& items, double by);

/// A key replaces one that it lands on. Waypoints cannot pass each other.
Result<> moveItems(Take& take, const Items& items, double by);
/// A route keeps its first and last waypoints.
void removeItems(Take& take, const Items& items);
void setEase(Take& take, const Items& items, Ease ease);
std::set<Ease> easesOf(const Take& take, const Items& items);

/// Keys and markers, timed from the first of them.
struct ItemCutting {
    KeyTracks keys;
    std::vector<Marker> markers;
};
ItemCutting copyItems(const Take& take, const Items& items);
/// Passes over keys whose object the rig does not have. Returns what was added.
Items pasteItems(Take& take, const Rig& rig, const ItemCutting& cutting, double time);

/// Adds a waypoint at this time without changing the path, where a route plays then.
void insertWaypoint(Take& take, Id creature, double time);

} // namespace tendril
