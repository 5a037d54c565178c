#pragma once

#include <string>
#include <string_view>

#include "core/base/tables.h"

namespace hexmarch {

/// "Holy Rome" as "holy_rome": the letters and digits of ASCII, and `fallback` if there are none.
std::string key_from(std::string_view name, std::string_view fallback);

/// `wanted` if no entry has that key; otherwise the first free one of "wanted_2", "wanted_3" ...
template <class I, class T>
std::string unused_key(const Roster<I, T>& roster, const std::string& wanted) {
    std::string key = wanted;
    for (int number = 2; roster.find(key); ++number) key = wanted + "_" + std::to_string(number);
    return key;
}

}  // namespace hexmarch
