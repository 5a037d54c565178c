#pragma once

#include <variant>
#include <vector>

#include "core/base/fields.h"
#include "core/base/tables.h"

namespace hexmarch {

/// Replaces each id of type `I` in `value`, at any depth, with `change(id)`. An id that becomes
/// empty is removed from its list. Layers, sets and maps are skipped.
template <AnyId I, class T, class Change>
void change_ids(T& value, const Change& change) {
    if constexpr (std::same_as<T, I>) {
        if (value) value = change(value);
    } else if constexpr (Described<T>) {
        for_each_field<T>(
            [&](const FieldInfo&, auto member) { change_ids<I>(value.*member, change); });
    } else if constexpr (is_a<T, std::variant>) {
        std::visit([&](auto& chosen) { change_ids<I>(chosen, change); }, value);
    } else if constexpr (is_a<T, std::vector> || is_a<T, Roster> || is_a<T, Entities>) {
        for (auto& entry : value) change_ids<I>(entry, change);
        if constexpr (std::same_as<T, std::vector<I>>) std::erase(value, I());
    }
}

}  // namespace hexmarch
