#include "core/base/names.h"

#include <limits>

#include "core/base/cursor.h"

namespace hexmarch {
namespace {

/// Takes the next letter that counts off the front; -1 at the end.
int take_letter(std::string_view& name) {
    while (!name.empty()) {
        const auto letter = static_cast<unsigned char>(name.front());
        name.remove_prefix(1);
        if (letter == ' ' || letter == '\t' || letter == '-' || letter == '_') continue;
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    }
    return -1;
}

/// "30" and 30.0 as 30, so that they give the same hash.
Value unquoted(const Value& text, const Value& model) {
    const Cursor at(text);
    constexpr double huge = std::numeric_limits<double>::max();
    Result<Value> plain = text;
    if (model.as<bool>()) {
        plain = catching([&] { return Value(at.boolean()); });
    } else if (model.as<std::int64_t>() || model.as<double>()) {
        plain = catching([&] { return Value(at.integer(INT64_MIN, INT64_MAX)); });
        if (!plain) plain = catching([&] { return Value(at.number(-huge, huge)); });
    }
    Value found = plain.value_or(text);
    found.origin = text.origin;
    return found;
}

}  // namespace

bool same_name(std::string_view a, std::string_view b) {
    for (int letter = take_letter(a); letter == take_letter(b); letter = take_letter(a)) {
        if (letter < 0) return true;
    }
    return false;
}

const Value::Member* find_member(const Value& object, std::string_view key) {
    const auto* members = object.as<Value::Object>();
    if (!members) return nullptr;
    auto it = std::ranges::find(*members, key, &Value::Member::key);
    if (it == members->end()) {
        it = std::ranges::find_if(*members,
                                  [&](const auto& one) { return same_name(one.key, key); });
    }
    return it == members->end() ? nullptr : &*it;
}

Value respelled(Value patch, const Value& model) {
    if (patch.as<std::string>() || patch.as<double>()) return unquoted(patch, model);
    if (!patch.as<Value::Object>()) return patch;
    for (Value::Member& member : *patch.as<Value::Object>()) {
        const Value::Member* known = find_member(model, member.key);
        if (!known) continue;
        // If the key appears in two spellings, leave it so that the reader reports the error.
        if (!patch.find(known->key)) member.key = known->key;
        member.value = respelled(std::move(member.value), known->value);
    }
    return patch;
}

}  // namespace hexmarch
