#pragma once

#include "runtime/solver/instance.h"
#include "take/take.h"

namespace tendril {

/// The markers that some grab control answers to.
std::vector<Marker> gripMarkers(const std::vector<Control>& controls, const std::vector<Marker>& markers);

/// Makes `grips` one for each control, or none where there are no markers. `rate` is source seconds for each second
/// that is played.
void findGrips(std::vector<runtime::Grip>& grips, const std::vector<Control>& controls,
               const std::vector<Marker>& markers, double sourceTime, double rate);

/// Turns a key that is held and let go into markers. The grab is a reach ahead, so that nothing already shown changes.
void markGrip(std::vector<Marker>& markers, const Control& grab, bool pressed, double sourceTime, double rate);

/// The control that the grab key works while `performer` is steered: one on a chain that reaches for it, or else the
/// first.
const Control* grabControlFor(const Rig& rig, Id performer);

} // namespace tendril
