#pragma once

// Keys and ids as people type them: "Open Borders" and "openBorders" mean "open_borders".

#include <string_view>
#include <utility>

#include "core/base/tables.h"
#include "core/base/value.h"

namespace hexmarch {

/// Equal but for the case of ASCII letters, and for spaces, hyphens and underscores.
bool same_name(std::string_view a, std::string_view b);

/// The member with exactly this key, or else the first that matches by `same_name`; null if none.
const Value::Member* find_member(const Value& object, std::string_view key);

/// The entry with exactly this key, or else the only one that matches by `same_name`.
template <class I, class T>
I find_named(const Roster<I, T>& roster, std::string_view name) {
    I found = roster.find(name);
    if (found) return found;
    for (const I id : roster.ids()) {
        if (same_name(roster[id].key, name) && std::exchange(found, id)) return {};
    }
    return found;
}

/// Respells the keys of a merge patch as in `model`, and unquotes values where `model` has a number
/// or a boolean. Otherwise "Warrior" would be added beside "warrior" instead of changing it.
Value respelled(Value patch, const Value& model);

}  // namespace hexmarch
