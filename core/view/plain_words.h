#pragma once

// The rules name a unit by its number in the game, which tells how many the world has raised.

#include <functional>
#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// The rules' words for a person, who is shown places and pieces instead of their numbers. Names
/// and objectives that users gave to things of `state` stay as they were written.
std::string plain_words(const GameState& state, std::string_view text);

/// The rules' words, with each unit under the number that `number_of` gives it.
std::string with_unit_numbers(const Ruleset& rules, std::string_view text,
                              const std::function<int(UnitId)>& number_of);

}  // namespace hexmarch
