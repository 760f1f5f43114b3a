#pragma once

#include <filesystem>
#include <string>

namespace tendril::bench {

/// Times crowds in two builds of the live runtime, which take turns, and prints how many times as fast ours is.
/// `release` has lib/tendril, and the web export of each preset as rigs/NAME. `libraries` is our own lib/tendril.
/// With `only`, it times just the scenes whose names have that in them.
void printCrowds(const std::filesystem::path& release, const std::filesystem::path& libraries,
                 const std::string& only = {});

} // namespace tendril::bench
