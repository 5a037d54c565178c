#pragma once

// Reads and writes any described struct as JSON, with names in place of indices.
//
// `names` supplies what depends on the game. `names.roster(SomeId{})` gives the table in which
// ids of that type are looked up; an id without one is a plain number. `names.read(cursor, out)`
// and `names.write(value)`, where they exist for a type, take over for it.

#include <cmath>
#include <limits>
#include <variant>
#include <vector>

#include "core/base/boxed.h"
#include "core/base/cursor.h"
#include "core/base/fields.h"
#include "core/base/hundredths.h"
#include "core/base/tables.h"

namespace hexmarch {

inline constexpr int max_entity_id = 1'000'000'000;

template <class T>
concept MapLike = requires {
    typename T::mapped_type;
};

template <class T>
concept OptionalLike = is_a<T, std::optional> || is_a<T, Boxed>;

/// The keys of a described struct in files, then `extra`.
template <Described T>
std::vector<std::string_view> field_keys(std::span<const std::string_view> extra = {}) {
    std::vector<std::string_view> keys;
    for_each_field<T>([&](const FieldInfo& info, auto) { keys.push_back(info.key); });
    keys.insert(keys.end(), extra.begin(), extra.end());
    return keys;
}

template <class T, class Names>
void decode(const Cursor& at, T& out, const Names& names, const FieldInfo& info = {});

/// Reads the fields that the object states and leaves the others as they are. `extra` lists keys
/// that the caller reads itself.
template <Described T, class Names>
void decode_fields(const Cursor& at, T& out, const Names& names,
                   std::span<const std::string_view> extra = {}) {
    at.allow_only(field_keys<T>(extra));
    for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
        bool needed = info.required;
        if constexpr (std::same_as<Field, int>) needed |= out.*member < info.min;
        if (needed || at.has(info.key)) {
            decode(at[info.key], out.*member, names, info);
        } else if constexpr (Described<Field>) {
            // Read a missing section as an empty object, so that its required fields are still
            // checked.
            if constexpr (!requires { names.read(at, out.*member); }) {
                decode(
                    at.holding(Value::object({{std::string(info.key), Value::object()}}))[info.key],
                    out.*member, names);
            }
        }
    });
}

template <AnyId I, class Names>
I decode_id(const Cursor& at, const Names& names) {
    if constexpr (requires { names.roster(I{}); }) {
        const auto& roster = names.roster(I{});
        if (const I id = roster.find(at.text())) return id;
        std::vector<std::string_view> keys;
        for (const auto& entry : roster) keys.push_back(entry.key);
        return I(at.choice(I::tag::noun, keys));
    } else {
        return I(at.integer(0, max_entity_id));
    }
}

/// A variant is an object whose "type" is the `kind` of one alternative.
template <class... Kinds, class Names>
void decode_variant(const Cursor& at, std::variant<Kinds...>& out, const Names& names) {
    constexpr std::array<std::string_view, sizeof...(Kinds)> kinds{Kinds::kind...};
    constexpr std::array<std::string_view, 1> tag{"type"};
    boost::mp11::mp_with_index<kinds.size()>(at["type"].choice("type", kinds), [&](auto index) {
        decode_fields(at, out.template emplace<index>(), names, tag);
    });
}

/// Reads an entry of a container. An empty id is not allowed there.
template <class T, class Names>
T decode_entry(const Cursor& at, const Names& names, FieldInfo info) {
    T entry{};
    info.required = true;
    decode(at, entry, names, info);
    return entry;
}

template <class T, class Names>
void decode(const Cursor& at, T& out, const Names& names, const FieldInfo& info) {
    if constexpr (AnyId<T> || OptionalLike<T>) {
        out = {};
        if (at.value().is_null() && !info.required) return;
    }
    if constexpr (requires { names.read(at, out); }) {
        names.read(at, out);
    } else if constexpr (std::same_as<T, bool>) {
        out = at.boolean();
    } else if constexpr (std::integral<T>) {
        out = static_cast<T>(at.integer(info.min, info.max));
    } else if constexpr (std::same_as<T, Hundredths>) {
        out.count = std::llround(
            100 * at.number(static_cast<double>(info.min), static_cast<double>(info.max)));
    } else if constexpr (std::same_as<T, std::string>) {
        out = at.text();
    } else if constexpr (DescribedEnum<T>) {
        out = enum_values<T>[at.choice("value", enum_names<T>)];
    } else if constexpr (AnyId<T>) {
        out = decode_id<T>(at, names);
    } else if constexpr (Described<T>) {
        decode_fields(at, out, names);
    } else if constexpr (OptionalLike<T>) {
        decode(at, out.emplace(), names, info);
    } else if constexpr (is_a<T, std::variant>) {
        decode_variant(at, out, names);
    } else if constexpr (MapLike<T>) {
        out = {};
        for (const Value::Member& member : at.members()) {
            const Cursor entry = at[member.key];
            out[decode_entry<typename T::key_type>(entry.holding(member.key), names, {})] =
                decode_entry<typename T::mapped_type>(entry, names, info);
        }
    } else {
        out = {};
        for (std::size_t i = 0; i < at.list().size(); ++i) {
            auto entry = decode_entry<typename T::value_type>(at[i], names, info);
            if constexpr (is_a<T, Set>) {
                out.insert(entry);
            } else {
                out.push_back(std::move(entry));
            }
        }
    }
}

template <class T, class Names>
Value encode(const T& value, const Names& names);

/// Writes the fields that are required or differ from `defaults`.
template <Described T, class Names>
Value encode_fields(const T& value, const Names& names, const T& defaults = {}) {
    Value object = Value::object();
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        if (info.required || value.*member != defaults.*member) {
            object[info.key] = encode(value.*member, names);
        }
    });
    return object;
}

template <class T, class Names>
Value encode(const T& value, const Names& names) {
    if constexpr (AnyId<T> || OptionalLike<T>) {
        if (!value) return {};
    }
    if constexpr (requires { names.write(value); }) {
        return names.write(value);
    } else if constexpr (std::integral<T> || std::same_as<T, std::string>) {
        return value;
    } else if constexpr (std::same_as<T, Hundredths>) {
        if (value.count % 100 == 0) return value.count / 100;
        return static_cast<double>(value.count) / 100;
    } else if constexpr (DescribedEnum<T>) {
        return key_of(value);
    } else if constexpr (AnyId<T>) {
        if constexpr (requires { names.roster(value); }) {
            return names.roster(value)[value].key;
        } else {
            return value.value;
        }
    } else if constexpr (Described<T>) {
        return encode_fields(value, names);
    } else if constexpr (OptionalLike<T>) {
        return encode(*value, names);
    } else if constexpr (is_a<T, std::variant>) {
        return std::visit(
            [&](const auto& chosen) {
                Value object = Value::object({{"type", chosen.kind}});
                object.compose(encode_fields(chosen, names));
                return object;
            },
            value);
    } else if constexpr (MapLike<T>) {
        Value object = Value::object();
        for (const auto& [key, entry] : value) {
            object[*encode(key, names).template as<std::string>()] = encode(entry, names);
        }
        return object;
    } else {
        Value::List list;
        for (const auto& entry : value) list.push_back(encode(entry, names));
        return list;
    }
}

}  // namespace hexmarch
