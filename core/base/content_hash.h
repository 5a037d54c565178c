#pragma once

// Hashes any described struct as it would be saved: with names instead of indices, and only the
// fields that differ from their defaults. So neither an unused new field or table entry nor the
// order of a struct's fields changes the hash.

#include "core/base/codec.h"
#include "core/base/random.h"

namespace hexmarch {

/// `names` works as in codec.h, except that `names.hash(value)` overrides the hashing of a type.
template <class T, class Names>
std::uint64_t content_hash(const T& value, const Names& names);

template <Described T, class Names>
std::uint64_t hash_of_fields(const T& value, const Names& names) {
    [[maybe_unused]] static const T defaults{};
    std::uint64_t sum = 0;
    for_each_field<T>([&](const FieldInfo& info, auto member) {
        const std::uint64_t hash = content_hash(value.*member, names);
        if (hash != content_hash(defaults.*member, names)) sum += mix(hash, info.key);
    });
    return sum;
}

template <class T, class Names>
std::uint64_t content_hash(const T& value, const Names& names) {
    if constexpr (AnyId<T> || is_a<T, std::optional>) {
        if (!value) return 0;
    }
    if constexpr (requires { names.hash(value); }) {
        return names.hash(value);
    } else if constexpr (std::integral<T>) {
        return mix(1, static_cast<std::uint64_t>(value));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        return mix(2, std::string_view(value));
    } else if constexpr (std::same_as<T, Hundredths>) {
        return content_hash(value.count, names);
    } else if constexpr (DescribedEnum<T>) {
        return content_hash(key_of(value), names);
    } else if constexpr (AnyId<T>) {
        if constexpr (requires { names.roster(value); }) {
            return content_hash(names.roster(value)[value].key, names);
        } else {
            return content_hash(value.value, names);
        }
    } else if constexpr (Described<T>) {
        return hash_of_fields(value, names);
    } else if constexpr (is_a<T, std::optional>) {
        return mix(3, content_hash(*value, names));
    } else if constexpr (is_a<T, std::variant>) {
        return std::visit(
            [&](const auto& chosen) { return mix(hash_of_fields(chosen, names), chosen.kind); },
            value);
    } else if constexpr (is_a<T, std::pair>) {
        return mix(content_hash(value.first, names), content_hash(value.second, names));
    } else {
        // Sets and maps iterate in table order, which must not affect the hash.
        constexpr bool unordered = is_a<T, Set> || MapLike<T>;
        std::uint64_t hash = 0;
        for (const auto& entry : value) {
            hash = unordered ? hash + content_hash(entry, names)
                             : mix(hash, content_hash(entry, names));
        }
        if constexpr (is_a<T, Entities>) hash = mix(hash, value.next_id().index());
        return hash;
    }
}

}  // namespace hexmarch
