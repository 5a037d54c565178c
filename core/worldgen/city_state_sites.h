#pragma once

#include <optional>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// Gives a start tile to each city-state without a home, and adds new ones until there are `wanted`
/// in all. With no number, a map without any gets one for every two civilizations, as far as the
/// names, the seats and the land allow. Lists those that have yet to found their city.
Result<std::vector<PlayerId>> seat_city_states(GameState& state, std::optional<int> wanted);

}  // namespace hexmarch::worldgen
