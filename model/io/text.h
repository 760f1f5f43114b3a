#pragma once

#include <QString>

#include <string>

namespace tendril {

/// The layers without Qt hold text as UTF-8.
inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

} // namespace tendril
