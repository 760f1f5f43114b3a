#include "export/skeleton/gltf_buffer.h"

#include "base/id.h"

#include <QtEndian>

namespace tendril {
namespace {

enum ComponentType { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126 };

QByteArray paddedToWords(QByteArray bytes, char filler) {
    return bytes.append((4 - bytes.size() % 4) % 4, filler);
}

QByteArray littleWord(qsizetype number) {
    QByteArray word(4, 0);
    qToLittleEndian(static_cast<quint32>(number), word.data());
    return word;
}

std::string elementType(int width) {
    if (width == 1)
        return "SCALAR";
    return width == 16 ? "MAT4" : "VEC" + std::to_string(width);
}

} // namespace

int GltfBuffer::addView(QByteArrayView bytes, Target target) {
    views_.push_back({bytes_.size(), bytes.size(), target});
    bytes_ = paddedToWords(std::move(bytes_.append(bytes)), 0);
    return countOf(views_) - 1;
}

template <typename Number>
int GltfBuffer::add(const std::vector<Number>& numbers, int componentType, int width, Target target) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), 0);
    qToLittleEndian<Number>(numbers.data(), countOf(numbers), bytes.data());
    accessors_.push_back({addView(bytes, target), componentType, countOf(numbers) / width, width});
    return countOf(accessors_) - 1;
}

int GltfBuffer::addFloats(const std::vector<float>& numbers, int width, Target target, bool withBounds) {
    const int index = add(numbers, Float, width, target);
    if (withBounds) {
        Accessor& accessor = accessors_.back();
        accessor.least = accessor.most = {numbers.begin(), numbers.begin() + width};
        for (int number = 0; number < countOf(numbers); ++number) {
            accessor.least[number % width] = std::min<double>(accessor.least[number % width], numbers[number]);
            accessor.most[number % width] = std::max<double>(accessor.most[number % width], numbers[number]);
        }
    }
    return index;
}

int GltfBuffer::addShorts(const std::vector<std::uint16_t>& numbers, int width, bool normalised) {
    const int index = add(numbers, UnsignedShort, width, Vertices);
    accessors_.back().normalised = normalised;
    return index;
}

int GltfBuffer::addIndices(const std::vector<std::uint32_t>& indices) {
    return add(indices, UnsignedInt, 1, Indices);
}

QByteArray GltfBuffer::finish(JsonWriter& json) const {
    json.key("accessors").beginArray();
    for (const Accessor& accessor : accessors_) {
        json.beginObject().key("bufferView").number(accessor.view).key("componentType").number(accessor.componentType);
        json.key("count").number(accessor.count).key("type").text(elementType(accessor.width));
        if (accessor.normalised)
            json.key("normalized").boolean(true);
        if (!accessor.least.empty())
            json.key("min").numbers(accessor.least).key("max").numbers(accessor.most);
        json.end();
    }
    json.end().key("bufferViews").beginArray();
    for (const View& view : views_) {
        json.beginObject().key("buffer").number(0).key("byteOffset").number(static_cast<double>(view.offset));
        json.key("byteLength").number(static_cast<double>(view.length));
        if (view.target != NoTarget)
            json.key("target").number(view.target);
        json.end();
    }
    json.end().key("buffers").beginArray().beginObject().key("byteLength").number(static_cast<double>(bytes_.size()));
    const QByteArray document = paddedToWords(json.end().end().end().take().trimmed(), ' ');
    return "glTF" + littleWord(2) + littleWord(28 + document.size() + bytes_.size()) + littleWord(document.size()) +
           "JSON" + document + littleWord(bytes_.size()) + QByteArray("BIN", 4) + bytes_;
}

} // namespace tendril
