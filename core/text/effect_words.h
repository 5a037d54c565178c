#pragma once

#include <string>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// "+15% production toward wonders in every city"
std::string effect_words(const Ruleset& rules, const Effect& effect);

/// What follows an amount of it: "cost of new tiles".
std::string stat_words(Stat stat);

/// "Can move after attacking"
std::string ability_words(const Ruleset& rules, Ability ability);

/// The gifts among the effects, and then the others, which last for `turns`.
std::string outcome_words(const Ruleset& rules, const Effects& effects, int turns);

}  // namespace hexmarch
