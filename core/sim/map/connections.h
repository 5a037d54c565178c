#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// The player's cities, the capital aside, that unbroken roads join to the capital. A road counts
/// where the player knows of it, and not in enemy land.
std::vector<CityId> connected_cities(const Game& game, PlayerId player);

bool is_connected(const Game& game, const City& city);

}  // namespace hexmarch
