#include "base/words.h"

#include <atomic>

namespace tendril {
namespace {

std::atomic<Translator> currentTranslator = nullptr;

std::string translationOf(const char* english, int count) {
    const Translator translator = currentTranslator;
    return translator ? translator(english, count) : std::string();
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string translated(const std::string& english) {
    const std::string text = translationOf(english.c_str(), -1);
    return text.empty() ? english : text;
}

std::string translatedCount(const char* one, const char* many, int count) {
    std::string text = translationOf(many, count);
    if (text.empty())
        text = count == 1 ? one : many;
    if (const std::size_t at = text.find("%n"); at != std::string::npos)
        text.replace(at, 2, std::to_string(count));
    return text;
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

std::string joined(const std::vector<std::string>& words, const std::string& separator) {
    std::string text;
    for (const std::string& word : words)
        text += &word == words.data() ? word : separator + word;
    return text;
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

} // namespace tendril
