#include "io/json_writer.h"

#include "base/numbers.h"

namespace tendril {

void JsonWriter::newLine() {
    json_ += '\n';
    json_.append(2 * levels_.size(), ' ');
}

JsonWriter& JsonWriter::raw(std::string_view token) {
    if (!std::exchange(afterKey_, false) && !levels_.empty()) {
        Level& level = levels_.back();
        if (!std::exchange(level.empty, false))
            json_ += level.layout == OneLine ? ", " : ",";
        if (level.layout == Lines)
            newLine();
    }
    json_ += token;
    return *this;
}

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
    raw({&opener, 1});
    levels_.push_back({closer, !levels_.empty() && levels_.back().layout != Lines ? levels_.back().layout : layout});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Level level = levels_.back();
    levels_.pop_back();
    if (level.layout == Lines && !level.empty)
        newLine();
    json_ += level.closer;
    if (levels_.empty())
        json_ += '\n';
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    json_ += levels_.back().layout == Packed ? ":" : ": ";
    afterKey_ = true;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
    std::string escaped = "\"";
    for (const char letter : value) {
        if (letter == '"' || letter == '\\')
            escaped += {'\\', letter};
        else if (static_cast<unsigned char>(letter) < ' ')
            escaped += "\\u00" + QByteArray(1, letter).toHex().toStdString();
        else
            escaped += letter;
    }
    return raw(escaped + '"');
}

JsonWriter& JsonWriter::number(double value) {
    return raw(numberText(value));
}

JsonWriter& JsonWriter::numbers(const std::vector<double>& values) {
    beginArray(OneLine);
    for (const double value : values)
        number(value);
    return end();
}

QByteArray JsonWriter::take() {
    return QByteArray::fromStdString(std::exchange(json_, {}));
}

} // namespace tendril
