#include "interface.h"

#include <cstring>
#include <limits>

namespace tendril::extension {
namespace {

constexpr std::int32_t sceneLevel = 2;

struct Host {
    FunctionFinder finder = nullptr;
    void* library = nullptr;
    const Class* only = nullptr;
    bool hasRegistered = false;
};
Host host;

template <typename Result = void, typename... Arguments>
Result godot(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(host.finder(name))(arguments...);
}

/// A string, a name or a packed array, which must be constructed in it.
class Value {
public:
    explicit Value(Type type) : type_(type) {}
    Value(Type type, const char* text) : type_(type) {
        godot(type == Type::String ? "string_new_with_utf8_chars" : "string_name_new_with_utf8_chars", data(), text);
    }
    Value(const Value&) = delete;
    Value& operator=(const Value&) = delete;
    ~Value() { godot<void (*)(void*)>("variant_get_ptr_destructor", type_)(data()); }

    void* data() { return static_cast<void*>(words_.data()); }

    /// Of a packed array: size() or resize().
    std::int64_t callBuiltIn(const char* method, std::int64_t hash, std::span<const void* const> arguments) {
        std::int64_t result = 0;
        godot<void (*)(void*, const void* const*, void*, int)>("variant_get_ptr_builtin_method", type_,
                                                               Value(Type::StringName, method).data(), hash)(
            data(), arguments.data(), &result, static_cast<int>(arguments.size()));
        return result;
    }

    void* firstElement() {
        const char* name = "packed_byte_array_operator_index";
        name = type_ == Type::Ints ? "packed_int32_array_operator_index" : name;
        name = type_ == Type::Doubles ? "packed_float64_array_operator_index" : name;
        name = type_ == Type::Vectors ? "packed_vector2_array_operator_index" : name;
        name = type_ == Type::Colors ? "packed_color_array_operator_index" : name;
        return godot<void*>(name, data(), std::int64_t{0});
    }

private:
    Type type_;
    std::array<void*, 2> words_{};
};

void fromVariant(Type type, void* value, const void* variant) {
    godot<void (*)(void*, const void*)>("get_variant_to_type_constructor", type)(value, variant);
}

void toVariant(Type type, void* variant, const void* value) {
    godot<void (*)(void*, const void*)>("get_variant_from_type_constructor", type)(variant, value);
}

struct ClassInfo {
    bool isVirtual = false;
    bool isAbstract = false;
    bool isExposed = true;
    std::array<Function, 11> propertyCalls{};
    void* (*create)(void* data) = nullptr;
    void (*destroy)(void* data, void* object) = nullptr;
    std::array<void*, 6> rest{};
};

struct PropertyInfo {
    Type type;
    void* name;
    void* className;
    std::uint32_t hint;
    void* hintText;
    std::uint32_t usage;
};

struct MethodInfo {
    void* name;
    const void* data;
    void (*call)(const void* data, void* object, const void* const* arguments, std::int64_t count, void* result,
                 std::int32_t* error);
    Function typedCall;
    std::uint32_t flags;
    bool hasResult;
    PropertyInfo* result;
    std::int32_t resultSize = 0;
    std::uint32_t argumentCount = 0;
    std::array<void*, 2> arguments{};
    std::uint32_t defaultCount = 0;
    void* defaults = nullptr;
};

void registerMethod(Value& className, const Method& method) {
    constexpr std::uint32_t takesAnyArguments = 1U | 16U;
    constexpr std::uint32_t mayBeAnything = 1U << 17U;
    Value name(Type::StringName, method.name);
    Value noName(Type::StringName, "");
    Value noText(Type::String, "");
    PropertyInfo result{Type::Nil, noName.data(), noName.data(), 0, noText.data(), mayBeAnything};
    const auto call = [](const void* data, void* object, const void* const* arguments, std::int64_t count,
                         void* returned, std::int32_t* error) {
        *error = 0;
        static_cast<const Method*>(data)->run(object, {{arguments, static_cast<std::size_t>(count)}, returned});
    };
    const MethodInfo info{name.data(), &method, call, nullptr, takesAnyArguments, true, &result};
    godot("classdb_register_extension_class_method", host.library, className.data(), &info);
}

void* createObject(void* /*data*/) {
    void* object = godot<void*>("classdb_construct_object", Value(Type::StringName, "RefCounted").data());
    godot("object_set_instance", object, Value(Type::StringName, host.only->name).data(), host.only->create());
    return object;
}

void registerClass(void* /*data*/, std::int32_t level) {
    Value name(Type::StringName, host.only->name);
    if (level != sceneLevel || godot<void*>("classdb_get_class_tag", name.data()))
        return;
    const ClassInfo info{.create = createObject, .destroy = [](void*, void* object) { host.only->destroy(object); }};
    godot("classdb_register_extension_class2", host.library, name.data(), Value(Type::StringName, "RefCounted").data(),
          &info);
    for (const Method& method : host.only->methods)
        registerMethod(name, method);
    host.hasRegistered = true;
}

void unregisterClass(void* /*data*/, std::int32_t level) {
    if (level != sceneLevel || !host.hasRegistered)
        return;
    godot("classdb_unregister_extension_class", host.library, Value(Type::StringName, host.only->name).data());
    host.hasRegistered = false;
}

} // namespace

Type Call::typeOf(std::size_t index) const {
    return index < arguments_.size() ? godot<Type>("variant_get_type", arguments_[index]) : Type::Nil;
}

double Call::number(std::size_t index) const {
    const Type type = typeOf(index);
    const auto read = [&](auto value) {
        fromVariant(type, &value, arguments_[index]);
        return static_cast<double>(value);
    };
    if (type == Type::Float)
        return read(0.0);
    if (type == Type::Int)
        return read(std::int64_t{0});
    return type == Type::Bool ? read(std::uint8_t{0}) : std::numeric_limits<double>::quiet_NaN();
}

std::vector<char> Call::text(std::size_t index) const {
    if (typeOf(index) != Type::String)
        return {'\0'};
    Value string(Type::String);
    fromVariant(Type::String, string.data(), arguments_[index]);
    const auto length =
        godot<std::int64_t>("string_to_utf8_chars", string.data(), static_cast<char*>(nullptr), std::int64_t{0});
    std::vector<char> letters(length + 1);
    godot<std::int64_t>("string_to_utf8_chars", string.data(), letters.data(), length);
    return letters;
}

void Call::readArray(std::size_t index, Type type, void* into, void (*copy)(void*, const void*, std::size_t)) const {
    constexpr std::int64_t sizeHash = 3173160232;
    if (typeOf(index) != type)
        return;
    Value packed(type);
    fromVariant(type, packed.data(), arguments_[index]);
    if (const std::int64_t count = packed.callBuiltIn("size", sizeHash, {}); count > 0)
        copy(into, packed.firstElement(), count);
}

void Call::give(bool value) const {
    toVariant(Type::Bool, result_, &value);
}

void Call::give(std::int64_t value) const {
    toVariant(Type::Int, result_, &value);
}

void Call::give(double value) const {
    toVariant(Type::Float, result_, &value);
}

void Call::give(const char* text) const {
    toVariant(Type::String, result_, Value(Type::String, text).data());
}

void Call::giveArray(Type type, std::size_t count, std::span<const std::byte> bytes) const {
    constexpr std::int64_t resizeHash = 848867239;
    Value packed(type);
    godot<void (*)(void*, const void*)>("variant_get_ptr_constructor", type, 0)(packed.data(), nullptr);
    const auto size = static_cast<std::int64_t>(count);
    if (count > 0 && packed.callBuiltIn("resize", resizeHash, std::array<const void*, 1>{&size}) == 0)
        std::memcpy(packed.firstElement(), bytes.data(), bytes.size());
    toVariant(type, result_, packed.data());
}

void startExtension(FunctionFinder finder, void* library, Initialization& initialization, const Class& only) {
    host = {finder, library, &only};
    initialization = {sceneLevel, nullptr, registerClass, unregisterClass};
}

void printError(const char* message) {
    godot("print_error", message, "TendrilRuntime", "tendril.gdextension", 0, true);
}

} // namespace tendril::extension
