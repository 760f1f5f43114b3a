#pragma once

#include "rig/rig.h"

namespace tendril {

/// The colours that its creatures and props show, each once, the most used first.
std::vector<Color> colorsIn(const Rig& rig);

} // namespace tendril
