#pragma once

#include "base/words.h"

#include <QString>

#include <string>

namespace tendril {

/// The layers without Qt hold text as UTF-8.
inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// A label or a tip from one of the model's tables, in the user's language.
inline QString shownText(const std::string& english) {
    return toQt(translated(english));
}

} // namespace tendril
