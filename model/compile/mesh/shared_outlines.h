#pragma once

#include "compile/mesh/look.h"

namespace tendril {

/// Of two pieces that share an outline, the one in front gives its outline to a look of its own, just behind the other.
/// Pieces share along a line of descent, so two arms on one head still outline each other.
std::vector<Look> withSharedOutlines(std::vector<Look> looks, const Body& body);

} // namespace tendril
