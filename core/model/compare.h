#pragma once

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// Sixteen hexadecimal digits that cover every saved field and the scenario's rule changes.
std::string state_hash(const GameState& state);

/// The path of the first field that differs, such as "units[2].hp"; empty if none does.
std::string first_difference(const GameState& a, const GameState& b);

}  // namespace hexmarch
