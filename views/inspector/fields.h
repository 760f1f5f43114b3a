#pragma once

#include "views/inspector/field.h"
#include "views/inspector/property_source.h"

namespace tendril {

/// The editor for the property's type, wired to the source.
Field* makeField(const PropertyInfo& property, PropertySource& source);

} // namespace tendril
