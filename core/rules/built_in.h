#pragma once

// The rulesets that are compiled into the programs. One that has been released never changes, so a
// file that names it means the same game in every later build.

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/value.h"

namespace hexmarch {

enum class BuiltInRuleset : std::uint8_t { standard_1, standard_2 };

inline constexpr std::array<std::string_view, 2> built_in_names{"standard-1", "standard-2"};
/// The ruleset that new worlds use.
inline constexpr BuiltInRuleset newest_ruleset = BuiltInRuleset::standard_2;

constexpr std::string_view name_of(BuiltInRuleset ruleset) {
    return built_in_names[static_cast<std::size_t>(ruleset)];
}

const Value& built_in_json(BuiltInRuleset ruleset);

}  // namespace hexmarch
