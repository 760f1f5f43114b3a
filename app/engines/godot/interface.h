#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

/// The little of Godot's C interface for extensions that we use, as it has been since 4.2.
namespace tendril::extension {

using Function = void (*)();
using FunctionFinder = Function (*)(const char* name);

enum class Type : std::int32_t {
    Nil,
    Bool,
    Int,
    Float,
    String,
    StringName = 21,
    Bytes = 29,
    Ints = 30,
    Doubles = 33,
    Vectors = 35,
    Colors = 37,
};

struct Initialization {
    std::int32_t leastLevel;
    void* data;
    void (*start)(void* data, std::int32_t level);
    void (*stop)(void* data, std::int32_t level);
};

/// One call of a method, whose arguments and result are Godot's variants. A missing argument, or one of another type,
/// reads as NaN or as empty.
class Call {
public:
    Call(std::span<const void* const> arguments, void* result) : arguments_(arguments), result_(result) {}

    double number(std::size_t index) const;
    /// With a zero at its end.
    std::vector<char> text(std::size_t index) const;
    template <typename Element>
    std::vector<Element> array(std::size_t index, Type type) const {
        std::vector<Element> elements;
        readArray(index, type, &elements, [](void* into, const void* first, std::size_t count) {
            const auto* typed = static_cast<const Element*>(first);
            static_cast<std::vector<Element>*>(into)->assign(typed, typed + count);
        });
        return elements;
    }

    void give(bool value) const;
    void give(std::int64_t value) const;
    void give(double value) const;
    void give(const char* text) const;
    /// `bytes` are those of `count` elements.
    void giveArray(Type type, std::size_t count, std::span<const std::byte> bytes) const;

private:
    Type typeOf(std::size_t index) const;
    void readArray(std::size_t index, Type type, void* into, void (*copy)(void*, const void*, std::size_t)) const;

    std::span<const void* const> arguments_;
    void* result_;
};

struct Method {
    const char* name;
    void (*run)(void* object, const Call& call);
};

/// A class that extends RefCounted.
struct Class {
    const char* name;
    void* (*create)();
    void (*destroy)(void* object);
    std::span<const Method> methods;
};

/// Has Godot register the class, unless a copy of this library in another folder has.
void startExtension(FunctionFinder finder, void* library, Initialization& initialization, const Class& only);
void printError(const char* message);

} // namespace tendril::extension
