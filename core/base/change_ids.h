#pragma once

#include <variant>
#include <vector>

#include "core/base/fields.h"
#include "core/base/tables.h"

namespace hexmarch {

/// Replaces each id in `value` that `change` accepts, at any depth, with `change(id)`. An id that
/// becomes empty is removed from its list or set. Layers and maps are skipped.
template <class T, class Change>
void change_ids(T& value, const Change& change) {
    if constexpr (AnyId<T> && std::invocable<const Change&, T>) {
        if (value) value = change(value);
    } else if constexpr (Described<T>) {
        for_each_field<T>(
            [&](const FieldInfo&, auto member) { change_ids(value.*member, change); });
    } else if constexpr (is_a<T, std::variant>) {
        std::visit([&](auto& chosen) { change_ids(chosen, change); }, value);
    } else if constexpr (is_a<T, std::vector> || is_a<T, Roster> || is_a<T, Entities>) {
        using Entry = typename T::value_type;
        for (Entry& entry : value) change_ids(entry, change);
        if constexpr (AnyId<Entry> && std::invocable<const Change&, Entry>) {
            std::erase(value, Entry());
        }
    } else if constexpr (is_a<T, Set>) {
        if constexpr (std::invocable<const Change&, typename T::value_type>) {
            for (const auto id : std::exchange(value, {})) {
                if (const auto changed = change(id)) value.insert(changed);
            }
        }
    }
}

}  // namespace hexmarch
