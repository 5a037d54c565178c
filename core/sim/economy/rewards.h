#pragma once

// Gifts and new units. Whatever cannot be placed yet waits in the player's state, and so comes
// exactly once, across saves and undo.

#include "core/sim/game.h"

namespace hexmarch {

/// Gives the one-time effects among `effects`. `city` is where they come from, if anywhere.
void give_gifts(Game& game, PlayerId player, const Effects& effects, CityId city = {});

/// The story's units: as many as have a place appear, and the rest wait for one.
void spawn_units(Game& game, PlayerId player, const OwedUnit& unit, int count);

/// Places the owed units and buildings that have room now. Also a phase of the turn.
void deliver_rewards(Game& game, PlayerId player);

}  // namespace hexmarch
