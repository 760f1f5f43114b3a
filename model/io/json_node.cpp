#include "io/json_node.h"

#include "io/text.h"
#include "rig/value_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace tendril {
namespace {

std::string lineAt(const QByteArray& json, qsizetype offset) {
    return "line " + std::to_string(std::count(json.begin(), json.begin() + std::min(offset, json.size()), '\n') + 1);
}

/// Qt would keep only the last, and a bad merge would lose the first in silence. `json` is valid.
void refuseRepeatedKeys(const QByteArray& json) {
    std::vector<std::set<std::string_view>> objects;
    std::string_view lastText;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = ++at;
            while (json[at] != '"')
                at += json[at] == '\\' ? 2 : 1;
            lastText = {json.data() + start, json.data() + at};
        } else if (json[at] == '{') {
            objects.emplace_back();
        } else if (json[at] == '}') {
            objects.pop_back();
        } else if (json[at] == ':' && !objects.back().insert(lastText).second) {
            throw JsonError(lineAt(json, at) + ": the field " + inQuotes(std::string(lastText.substr(0, 60))) +
                            " is there twice");
        }
    }
}

} // namespace

JsonNode JsonNode::parse(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error == QJsonParseError::NoError) {
        refuseRepeatedKeys(json);
        return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array()), ""};
    }
    if (json.trimmed().isEmpty())
        throw JsonError("the file is empty");
    if (json.startsWith("version https://git-lfs"))
        throw JsonError("this is a Git LFS pointer, not the project itself; run `git lfs pull`");
    if (const qsizetype marker = ('\n' + json).indexOf("\n<<<<<<<"); marker >= 0)
        throw JsonError(lineAt(json, marker) + ": there is an unresolved merge conflict");
    throw JsonError(lineAt(json, error.offset) + ": not valid JSON (" + error.errorString().toStdString() + ")");
}

void JsonNode::fail(const std::string& problem) const {
    throw JsonError(place_.empty() ? problem : place_ + ": " + problem);
}

void JsonNode::expect(QJsonValue::Type type, const char* name) const {
    if (value_.type() != type)
        fail(value_.isUndefined() ? "this field is missing" : std::string("this must be ") + name);
}

JsonNode JsonNode::operator[](const std::string& key) const {
    expect(QJsonValue::Object, "an object");
    return {value_[toQt(key)], place_.empty() ? key : place_ + '.' + key};
}

std::vector<std::string> JsonNode::keys() const {
    expect(QJsonValue::Object, "an object");
    std::vector<std::string> names;
    for (const QString& key : value_.toObject().keys())
        names.push_back(key.toStdString());
    return names;
}

void JsonNode::allowOnly(const std::vector<std::string>& known) const {
    for (const std::string& key : keys())
        if (std::ranges::count(known, key) == 0)
            fail("unknown property " + inQuotes(key));
}

std::vector<JsonNode> JsonNode::elements() const {
    expect(QJsonValue::Array, "an array");
    const QJsonArray array = value_.toArray();
    std::vector<JsonNode> nodes;
    nodes.reserve(array.size());
    for (const QJsonValue element : array) {
        const QString name = element[QLatin1String("name")].toString().left(60);
        nodes.push_back(
            {element,
             place_ + '[' + (name.isEmpty() ? std::to_string(nodes.size()) : inQuotes(name.toStdString())) + ']'});
    }
    return nodes;
}

bool JsonNode::boolean() const {
    expect(QJsonValue::Bool, "true or false");
    return value_.toBool();
}

std::string JsonNode::text() const {
    expect(QJsonValue::String, "text in quotes");
    return value_.toString().toStdString();
}

double JsonNode::number(double min, double max) const {
    expect(QJsonValue::Double, "a number");
    if (const auto inRange = checkRange(value_.toDouble(), min, max); !inRange)
        fail(inRange.error());
    return value_.toDouble();
}

int JsonNode::whole(double min, double max) const {
    const double value = number(min, max);
    if (value != std::floor(value))
        fail("this must be a whole number");
    return static_cast<int>(value);
}

std::vector<double> JsonNode::numbers(int count, double size) const {
    const QJsonArray array = value_.toArray();
    if (array.size() != count)
        fail("this must be an array of " + std::to_string(count) + " numbers");
    std::vector<double> values;
    values.reserve(count);
    for (const QJsonValue element : array)
        values.push_back(JsonNode(element, place_).number(-size, size));
    return values;
}

int JsonNode::choice(const std::vector<std::string>& names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end())
        fail(inQuotes(text()) + " is not one of " + joined(names, ", "));
    return static_cast<int>(found - names.begin());
}

} // namespace tendril
