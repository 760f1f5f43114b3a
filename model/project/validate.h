#pragma once

#include "project/project.h"

namespace tendril {

/// Checks values, names, references, the shape of the tree, and the limits on size.
/// Every project that is loaded or edited passes through here, so the layers below can trust it.
Result<> validate(const Project& project);

} // namespace tendril
