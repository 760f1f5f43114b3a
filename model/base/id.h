#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string>

namespace tendril {

/// Names an object for as long as it exists, through renames, reorders and saves.
enum class Id : int { None = 0, Project = 1 };

/// The element of `objects` with this id, or null.
template <typename Objects>
auto* withId(Objects& objects, Id id) {
    const auto found = std::ranges::find_if(objects, [id](const auto& object) { return object.id == id; });
    return found == objects.end() ? nullptr : &*found;
}

template <typename Objects>
auto* withName(Objects& objects, const std::string& name) {
    const auto found = std::ranges::find_if(objects, [&name](const auto& object) { return object.name == name; });
    return found == objects.end() ? nullptr : &*found;
}

/// Whether any element, or its `field`, equals the value.
template <typename Range, typename Wanted, typename Field = std::identity>
bool contains(const Range& range, const Wanted& value, Field field = {}) {
    return std::ranges::find(range, value, field) != std::ranges::end(range);
}

template <typename Container>
int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

} // namespace tendril
