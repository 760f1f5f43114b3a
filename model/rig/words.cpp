#include "rig/words.h"

namespace tendril {
namespace {

std::function<std::string(const std::string&)> currentTranslator;

} // namespace

void setTranslator(std::function<std::string(const std::string&)> translator) {
    currentTranslator = std::move(translator);
}

std::string translated(const std::string& english) {
    return currentTranslator ? currentTranslator(english) : english;
}

std::string filledIn(const std::string& text, const std::vector<std::string>& values) {
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int index = text[at] == '%' ? text[at + 1] - '1' : -1;
        if (index < 0 || index >= std::ssize(values)) {
            filled += text[at];
            continue;
        }
        filled += values[index];
        ++at;
    }
    return filled;
}

} // namespace tendril
