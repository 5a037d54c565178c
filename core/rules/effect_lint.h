#pragma once

#include <string_view>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// What has the effect, which decides the scopes and statistics that can mean anything.
enum class EffectHolder : std::uint8_t { empire, building, unit, improvement };

EffectHolder holder_in(std::string_view table);

/// Why the effect is wrong or could do nothing; empty if it is sound.
std::string_view fault_of(const Ruleset& rules, const Effect& effect, EffectHolder holder);

/// Whether the game reads this statistic anywhere that such an effect applies.
bool is_read_in(Stat stat, Scope scope, EffectHolder holder);

}  // namespace hexmarch
