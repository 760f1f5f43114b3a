#include "runtime/memory/pool.h"

namespace tendril::runtime {

std::byte* Pool::takeBytes(std::size_t count, std::size_t size) {
    constexpr std::size_t mostBytes = std::size_t{1} << 30U; // so that no size overflows 32 bits
    void* memory = count <= mostBytes / size ? std::calloc(count * size + 2 * blockAlignment, 1) : nullptr;
    if (!memory) {
        hasFailed_ = true;
        return nullptr;
    }
    *static_cast<void**>(memory) = std::exchange(last_, memory);
    const auto address = reinterpret_cast<std::uintptr_t>(memory);
    return static_cast<std::byte*>(memory) + (aligned(address + sizeof(void*)) - address);
}

} // namespace tendril::runtime
