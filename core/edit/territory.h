#pragma once

#include "core/model/game_state.h"

namespace hexmarch {

/// Gives the city's owner the city's tile, and what nobody owns of its first ring.
void claim_first_ring(Map& map, const City& city);

/// Calls `claim_first_ring` for each city whose tile has no owner. No ring takes another city's
/// tile.
void claim_for_landless_cities(Map& map, const Entities<City>& cities);

/// Marks the cities that play will make capitals as it begins.
void foresee_capitals(GameState& state);

}  // namespace hexmarch
