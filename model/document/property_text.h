#pragma once

#include "rig/property.h"

#include <QCoreApplication>

namespace tendril {

/// A property's label, tooltip or choice in the user's language. Its key tells apart those that read alike in English.
inline QString propertyText(const PropertyInfo& property, const std::string& english) {
    return QCoreApplication::translate("Properties", english.c_str(), property.key.c_str());
}

inline QString labelOf(const PropertyInfo& property) {
    return propertyText(property, property.label);
}

} // namespace tendril
