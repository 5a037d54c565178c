#include "core/base/value.h"

#include <algorithm>
#include <array>

namespace hexmarch {

Value::Value() = default;
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(List items) : data_(std::move(items)) {}
Value::Value(Object members) : data_(std::move(members)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value Value::object(Object members) {
    return {std::move(members)};
}

Value Value::object() {
    return {Object()};
}

std::string_view Value::kind_name() const {
    constexpr std::array names{"null", "true or false", "a number", "a fraction",
                               "text", "a list",        "an object"};
    return names[data_.index()];
}

const Value* Value::find(std::string_view key) const {
    const auto* members = as<Object>();
    if (!members) return nullptr;
    const auto it = std::ranges::find(*members, key, &Member::key);
    return it == members->end() ? nullptr : &it->value;
}

Value& Value::operator[](std::string_view key) {
    if (!as<Object>()) data_ = Object();
    if (const Value* found = find(key)) return const_cast<Value&>(*found);
    return as<Object>()->emplace_back(Member{std::string(key), {}}).value;
}

void Value::erase(std::string_view key) {
    if (auto* members = as<Object>()) {
        std::erase_if(*members, [key](const Member& member) { return member.key == key; });
    }
}

void Value::merge(const Value& patch) {
    const auto* members = patch.as<Object>();
    if (!members) {
        *this = patch;
        return;
    }
    if (!as<Object>()) {
        data_ = Object();
        origin = patch.origin;
    }
    for (const auto& [key, value] : *members) {
        value.is_null() ? erase(key) : (*this)[key].merge(value);
    }
}

void Value::compose(const Value& later) {
    if (!as<Object>() || !later.as<Object>()) {
        *this = later;
        return;
    }
    for (const auto& [key, value] : *later.as<Object>()) (*this)[key].compose(value);
}

bool Value::operator==(const Value& other) const {
    return data_ == other.data_;
}

Value patch_between(const Value& before, const Value& after) {
    const auto* old = before.as<Value::Object>();
    const auto* fresh = after.as<Value::Object>();
    if (!old || !fresh) return after;
    Value patch = Value::object();
    for (const auto& [key, value] : *fresh) {
        const Value* was = before.find(key);
        if (was && *was == value) continue;
        Value part = was ? patch_between(*was, value) : value;
        const bool only_reordered = was && was->as<Value::Object>() && part == Value::object();
        if (!only_reordered) patch[key] = std::move(part);
    }
    for (const Value::Member& member : *old) {
        if (!after.find(member.key)) patch[member.key] = Value();
    }
    return patch;
}

}  // namespace hexmarch
