#pragma once

#include "rig/property.h"
#include "rig/rig.h"

#include <QCoreApplication>

namespace tendril {

/// Names a head's or a part's own directions by where they lead on the screen while the creature is at home: an upright
/// creature's forward is up. What hangs from a chain or a leg turns with it, and so keeps the plain words.
class ScreenWords {
    Q_DECLARE_TR_FUNCTIONS(ScreenWords)

public:
    /// The property's own label, where it has no direction.
    static QString label(const Rig& rig, Id id, const PropertyInfo& property);
    /// Where a part points at that angle, or nothing.
    static QString pointing(const Rig& rig, Id id, double angle);
};

} // namespace tendril
