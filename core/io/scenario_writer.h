#pragma once

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// What stands between the braces of `scenario_text`, for a file that has more keys.
std::string scenario_members(const GameState& state);

}  // namespace hexmarch
