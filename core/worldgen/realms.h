#pragma once

// What each new player begins with: a band of settlers, or in a later era a whole state.

#include <span>

#include "core/sim/game.h"

namespace hexmarch::worldgen {

/// Gives each of the players, who have a start tile and nothing else, what it begins with.
/// Refuses rules that have no unit to found a city with.
Result<> found_realms(Game& game, std::span<const PlayerId> players, EraId era);

// The steps of a later start.

/// Founds capitals on the start tiles, then towns for each player in turn, with borders and roads.
void found_realms(Game& game, std::span<const PlayerId> players, const EraStart& kit);

/// Mines, farms and buildings, worked out from what the cities eat and the treasury can bear.
void develop_realm(Game& game, PlayerId player, const EraStart& kit);

}  // namespace hexmarch::worldgen
