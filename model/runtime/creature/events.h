#pragma once

#include "runtime/creature/memory.h"

namespace tendril::runtime::game {

/// What has happened to one creature since its advance began.
class Events {
public:
    explicit Events(Arena& arena) : room_(arena.take<tendril_event>(TENDRIL_MOST_EVENTS)) {}

    void clear() { count_ = 0; }
    /// Adds those of the step that has just been taken.
    void collect(const RigFile& file, const Memory& memory, const Instance& instance);
    std::span<const tendril_event> all() const { return room_.first(count_); }

private:
    void add(const tendril_event& event);
    void addMarkers(const Tables& tables, const Memory& memory);
    void addFootfalls(const RigFile& file, const Memory& memory, const Instance& instance);
    void addContacts(const RigFile& file, const Memory& memory, const Instance& instance);

    std::span<tendril_event> room_;
    std::size_t count_ = 0;
};

} // namespace tendril::runtime::game
