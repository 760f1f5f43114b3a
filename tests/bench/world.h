#pragma once

#include <filesystem>

namespace tendril::bench {

/// Times crowds of octopuses in levels, natively and in wasm. `release` has lib/tendril, and the octopus's web export
/// as rigs/octopus. `libraries` is our own lib/tendril.
void printWorld(const std::filesystem::path& release, const std::filesystem::path& libraries);

} // namespace tendril::bench
