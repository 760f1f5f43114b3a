#include "views/viewport/tools/handles.h"

#include "rig/value_text.h"

namespace tendril {

double tidyLength(double length, bool snap) {
    return rounded(length, snap ? 1 : 3);
}

Vec2 tidyPosition(const Vec2& position, bool snap) {
    return {tidyLength(position.x(), snap), tidyLength(position.y(), snap)};
}

double tidyAngle(double degrees, bool snap) {
    return snap ? std::round(degrees / 15) * 15 : rounded(degrees, 1);
}

} // namespace tendril
