#pragma once

#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// By tile: whether some civilization's unit could ever get there, by land or along the coast.
/// With no civilization on the map, every tile counts.
std::vector<bool> within_anyones_reach(const GameState& state);

}  // namespace hexmarch
