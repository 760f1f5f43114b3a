#pragma once

#include "rig/part.h"

#include <QCoreApplication>

namespace tendril {

inline QString kindLabel(PartKind kind) {
    static constexpr std::array labels{QT_TRANSLATE_NOOP("Kinds", "Chain"), QT_TRANSLATE_NOOP("Kinds", "Attachment"),
                                       QT_TRANSLATE_NOOP("Kinds", "Socket")};
    return QCoreApplication::translate("Kinds", labels[static_cast<int>(kind)]);
}

} // namespace tendril
