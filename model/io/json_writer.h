#pragma once

#include <QByteArray>

#include <string>
#include <string_view>
#include <vector>

namespace tendril {

/// JSON that keeps its keys in order, can put a small object or array on one line, and can be written out in pieces.
/// QJsonDocument does none of these.
class JsonWriter {
public:
    /// What is inside a OneLine or Packed value is laid out in the same way. Packed has no spaces.
    enum Layout { Lines, OneLine, Packed };

    JsonWriter& key(std::string_view name);
    JsonWriter& beginObject(Layout layout = Lines) { return begin('{', '}', layout); }
    JsonWriter& beginArray(Layout layout = Lines) { return begin('[', ']', layout); }
    JsonWriter& end();

    JsonWriter& text(std::string_view value);
    JsonWriter& number(double value);
    JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
    /// An array on one line.
    JsonWriter& numbers(const std::vector<double>& values);

    /// What has been written since the last call.
    QByteArray take();

private:
    struct Level {
        char closer;
        Layout layout;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    JsonWriter& raw(std::string_view token);
    void newLine();

    std::string json_;
    std::vector<Level> levels_;
    bool afterKey_ = false;
};

} // namespace tendril
