#pragma once

#include <functional>
#include <string>
#include <vector>

/// Text for the user, from any layer. It is English until the window sets a translator.
namespace tendril {

/// Call it before any other thread starts.
void setTranslator(std::function<std::string(const std::string& english)> translator);

/// Puts the values in place of %1 to %9, in one pass, so that a user's text is never read as a placeholder.
std::string filledIn(const std::string& text, const std::vector<std::string>& values);

std::string translated(const std::string& english);

/// A whole sentence, so that a translation can put its values in another order.
template <typename... Values>
std::string say(const char* english, const Values&... values) {
    [[maybe_unused]] const auto textOf = []<typename Value>(const Value& value) {
        if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else
            return std::string(value);
    };
    return filledIn(translated(english), std::vector<std::string>{textOf(values)...});
}

/// Marks text that is given to say() elsewhere, so that the catalogue's test finds it.
constexpr const char* sayLater(const char* english) {
    return english;
}

} // namespace tendril
