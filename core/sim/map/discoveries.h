#pragma once

// Ruins and natural wonders.

#include "core/sim/game.h"

namespace hexmarch {

/// The player's nearest city, which gets the reward; none if it has no city.
CityId city_by_ruins(const Game& game, PlayerId player, Tile ruins);
/// If the unit stands on ruins and its owner explores, they are gone and their rewards are offered.
void explore_ruins(Game& game, UnitId unit);
void take_reward(Game& game, PlayerId player, RuinRewardId reward, Tile ruins);

/// The player finds each natural wonder that it sees for the first time.
void find_natural_wonders(Game& game, PlayerId player);
/// A phase of the turn: soldiers beside a natural wonder gain its blessing.
void bless_soldiers(Game& game, PlayerId player);

}  // namespace hexmarch
