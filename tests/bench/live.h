#pragma once

#include <QString>

namespace tendril::bench {

/// Crowds of octopuses through the C library, and through the wasm in Node. `release` may be empty.
void printLive(const QString& release);

} // namespace tendril::bench
