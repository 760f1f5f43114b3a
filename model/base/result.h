#pragma once

#include "base/words.h"

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace tendril {

/// A value, or a sentence for the user that says what went wrong.
template <typename T = void>
using Result = tl::expected<T, std::string>;

inline tl::unexpected<std::string> failure(std::string message) {
    return tl::unexpected(std::move(message));
}

inline std::string inQuotes(const std::string& text) {
    return '"' + text + '"';
}

} // namespace tendril
