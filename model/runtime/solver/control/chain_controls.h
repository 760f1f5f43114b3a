#pragma once

#include "runtime/solver/control/reach.h"
#include "runtime/solver/step.h"

/// A chain that has controls is simulated as if it had none, which keeps its own motion; then each control adds its
/// weight's share of the bends that would bring it to its goal.
namespace tendril::runtime {

/// Before the chain is stepped: moves on its grabs' reach and curl.
void advanceGrabs(const Step& step, int limb);

/// After the chain is stepped: shows it with its controls' bends.
void bendChain(const Step& step, int limb, const ChainBounds& bounds, const BendScratch& scratch);

/// At the end of the step: puts a grab's prop in its chain's palm, where it is holding it.
void carryProp(const Step& step, int binding);

} // namespace tendril::runtime
