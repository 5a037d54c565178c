#pragma once

// What each new player begins with: a band of settlers, or in a later era a whole state.

#include <span>

#include "core/sim/game.h"

namespace hexmarch::worldgen {

/// How much a start of one era holds.
struct EraKit {
    int cities = 0;
    int capital_size = 0;
    int town_size = 0;
    int capital_rings = 0;  ///< Towns hold two.
    int explored_radius = 0;
    int workers = 0;
    int gold = 0;
    int policies = 0;  ///< For the player to choose.
};

/// Gives each of the players, who have a start tile and nothing else, what it begins with.
/// Refuses rules that have no unit to found a city with.
Result<> found_realms(Game& game, std::span<const PlayerId> players, Era era);

// The steps of a later start.

/// Founds capitals on the start tiles, then towns for each player in turn, with borders and roads.
void found_realms(Game& game, std::span<const PlayerId> players, const EraKit& kit);

/// Mines, farms and buildings, worked out from what the cities eat and the treasury can bear.
void develop_realm(Game& game, PlayerId player, const EraKit& kit);

}  // namespace hexmarch::worldgen
