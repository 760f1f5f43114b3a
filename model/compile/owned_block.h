#pragma once

#include "runtime/memory/block.h"

#include <array>
#include <vector>

namespace tendril {

/// One of the runtime's tables, while it is compiled and before it is written to a block.
template <typename T>
using GrowingTable = std::vector<T>;

/// Zeroed bytes, aligned as the runtime needs them.
class OwnedBlock {
public:
    explicit OwnedBlock(std::size_t bytes = 0) : lines_(runtime::aligned(bytes) / sizeof(Line)) {}

    std::byte* data() { return reinterpret_cast<std::byte*>(lines_.data()); }
    std::span<const std::byte> bytes() const { return std::as_bytes(std::span(lines_)); }
    bool operator==(const OwnedBlock&) const = default;

private:
    struct alignas(runtime::blockAlignment) Line {
        std::array<std::byte, runtime::blockAlignment> bytes{};

        bool operator==(const Line&) const = default;
    };

    std::vector<Line> lines_;
};

} // namespace tendril
