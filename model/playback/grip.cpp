#include "playback/grip.h"

#include "base/numbers.h"

namespace tendril {
namespace {

bool isLiveGrab(const Control& control) {
    return control.kind == ControlKind::Grab && !control.hidden;
}

} // namespace

std::vector<Marker> gripMarkers(const std::vector<Control>& controls, const std::vector<Marker>& markers) {
    std::vector<Marker> found;
    std::ranges::copy_if(markers, std::back_inserter(found), [&controls](const Marker& marker) {
        return std::ranges::any_of(controls, [&marker](const Control& control) {
            return isLiveGrab(control) && (marker.name == control.grabMarker || marker.name == control.releaseMarker);
        });
    });
    return found;
}

void findGrips(std::vector<runtime::Grip>& grips, const std::vector<Control>& controls,
               const std::vector<Marker>& markers, double sourceTime, double rate) {
    grips.assign(markers.empty() ? 0 : controls.size(), {});
    for (int index = 0; index < countOf(grips); ++index)
        if (const Control& grab = controls[index]; grab.kind == ControlKind::Grab)
            grips[index] = runtime::gripAt<Marker>(markers, sourceTime, rate, [&grab](const Marker& marker) {
                return marker.name == grab.grabMarker ? 1 : (marker.name == grab.releaseMarker ? 0 : -1);
            });
}

void markGrip(std::vector<Marker>& markers, const Control& grab, bool pressed, double sourceTime, double rate) {
    constexpr double shortestHold = 0.1; // seconds
    double time = sourceTime + (pressed ? grab.reachTime + shortestHold / 2 : 0) * rate;
    for (const Marker& marker : gripMarkers({grab}, markers))
        if (marker.time < sourceTime + (grab.reachTime + 2 * shortestHold) * rate)
            time = std::max(time, marker.time + shortestHold * rate);
    time = rounded(time + 5e-4, 3);
    markers.insert(std::ranges::upper_bound(markers, time, {}, &Marker::time),
                   {time, pressed ? grab.grabMarker : grab.releaseMarker});
}

const Control* grabControlFor(const Rig& rig, Id performer) {
    const Control* first = nullptr;
    for (const Control& grab : rig.controls) {
        const auto reachesForPerformer = [&](const Control& other) {
            return other.subject == grab.subject && other.target == performer;
        };
        if (isLiveGrab(grab) && std::ranges::any_of(rig.controls, reachesForPerformer))
            return &grab;
        first = !first && isLiveGrab(grab) ? &grab : first;
    }
    return first;
}

} // namespace tendril
