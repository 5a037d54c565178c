#pragma once

// Rule messages name a unit by its id, which reveals how many units the whole world has raised.

#include <functional>
#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// Rewrites a rule message for a human player, who is shown places and pieces instead of their
/// numbers. Names and objectives that users wrote in `state` are left unchanged.
std::string plain_words(const GameState& state, std::string_view text);

/// The rules' words, with each unit under the number that `number_of` gives it.
std::string with_unit_numbers(const Ruleset& rules, std::string_view text,
                              const std::function<int(UnitId)>& number_of);

}  // namespace hexmarch
