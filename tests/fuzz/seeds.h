#pragma once

// Where a format is one JSON value a line, a seed is the list of those values.

#include "tests/fuzz/readers.h"

namespace hexmarch::fuzz {

Inputs scenario_seeds();
Inputs civ5_seeds();
Inputs unciv_seeds();
Inputs png_seeds();
Inputs rules_seeds();
Inputs edit_seeds();
Inputs request_seeds();
Inputs journal_seeds();
Inputs match_seeds();
Inputs replay_seeds();
Inputs round_seeds();
inline constexpr std::string_view small_mod = "tests/core/mods/isles";
Inputs mod_seeds();
Inputs icon_seeds();
Inputs arena_seeds();
Inputs experiment_seeds();
Inputs results_seeds();

}  // namespace hexmarch::fuzz
