#pragma once

// What each new player begins with: a band of settlers, or in a later era a whole state.

#include <span>

#include "core/sim/game.h"

namespace hexmarch::worldgen {

/// Those who have a start tile and nothing else.
struct Founders {
    std::span<const PlayerId> players;
    std::span<const PlayerId> city_states;
};

/// Gives each of them what it begins with.
/// Refuses rules that have no unit to found a city with.
Result<> found_realms(Game& game, const Founders& founders, EraId era);

// The steps of a later start.

/// Founds capitals on the start tiles, then towns for each player in turn, with borders and roads.
void found_realms(Game& game, const Founders& founders, const EraStart& kit);

/// Founds the city of a city-state on its start tile, and under its name.
void found_city_state(Game& game, PlayerId city_state, int size);

/// Mines, farms and buildings, worked out from what the cities eat and the treasury can bear.
void develop_realm(Game& game, PlayerId player, const EraStart& kit);

}  // namespace hexmarch::worldgen
