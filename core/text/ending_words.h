#pragma once

// The ways to win and lose that the rules give a game, beside those of its story. They are the
// same for every player, so a seat's board will do.

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// "You win if you hold every first capital". Empty if the rules allow no such victory.
std::string rule_victory_words(const GameState& state);
std::string rule_defeat_words(const GameState& state);

}  // namespace hexmarch
