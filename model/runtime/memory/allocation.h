#pragma once

#include "runtime/memory/block.h"

#include <cstdlib>
#include <memory>

namespace tendril::runtime::game {

/// Zeroed and aligned bytes, or none where memory has run out. They come from the C library, so that a game needs no
/// C++ one, and pages that are never used are never touched.
class Allocation {
public:
    Allocation() = default;
    explicit Allocation(std::size_t bytes) : owned_(std::calloc(bytes + blockAlignment, 1)) {}

    explicit operator bool() const { return owned_ != nullptr; }
    std::byte* data() const {
        const auto address = reinterpret_cast<std::uintptr_t>(owned_.get());
        return static_cast<std::byte*>(owned_.get()) + (aligned(address) - address);
    }

private:
    struct Free {
        void operator()(void* bytes) const { std::free(bytes); }
    };

    std::unique_ptr<void, Free> owned_;
};

/// An object that lives at the start of its own allocation, with its arrays after it. It is made from the arguments
/// and an arena, once to be measured and once to be kept.
template <typename T, typename... Arguments>
T* createIn(Allocation& memory, const Arguments&... arguments) {
    memory = Allocation(aligned(sizeof(T)) + bytesOf<T>(arguments...));
    if (!memory)
        return nullptr;
    Arena arena(memory.data() + aligned(sizeof(T)));
    return new (memory.data()) T(arguments..., arena);
}

} // namespace tendril::runtime::game
