#pragma once

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// Sixteen hexadecimal digits over the names and values of every saved field that is not at its
/// default. The rules have a hash of their own.
std::string state_hash(const GameState& state);

/// The path of the first field that differs, such as "units[2].hp"; empty if none does.
std::string first_difference(const GameState& a, const GameState& b);

}  // namespace hexmarch
