#include "base/numbers.h"

#include "base/words.h"

#include <fast_float/fast_float.h> // Apple's std::from_chars reads no doubles

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace tendril {

std::string numberText(double number) {
    std::array<char, 64> text{};
    const double size = std::abs(number);
    const auto format = size < 1e15 && size > 1e-7 ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0, format).ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    std::string digits(trimmed(text));
    std::ranges::replace(digits, ',', '.');
    const char* end = digits.data() + digits.size();
    double number = 0;
    const auto read = fast_float::from_chars(digits.data() + (digits.starts_with('+') ? 1 : 0), end, number);
    if (read.ec != std::errc() || read.ptr != end || !std::isfinite(number))
        return std::nullopt;
    return number + 0.0;
}

double rounded(double number, int decimals) {
    double scale = 1;
    for (int decimal = 0; decimal < decimals; ++decimal)
        scale *= 10;
    return std::round(number * scale) / scale + 0.0; // adding zero turns -0 into 0
}

} // namespace tendril
