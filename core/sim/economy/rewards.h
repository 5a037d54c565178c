#pragma once

// New units and free buildings. Anything that cannot be placed yet waits in the player's state, so
// it is delivered exactly once, even across saves and undo.

#include "core/sim/game.h"

namespace hexmarch {

/// Whether the city lacks the building, and has the site for it.
bool can_receive(const Game& game, CityId city, BuildingId building);

/// The player gets them at the next `deliver_rewards`, if there is room.
void owe_units(Game& game, PlayerId player, const OwedUnit& unit, int count = 1);

/// Spawns units for the story. Those that have no room yet wait until there is some.
void spawn_units(Game& game, PlayerId player, const OwedUnit& unit, int count);

/// Places the owed units and buildings that have room now. Also a phase of the turn.
void deliver_rewards(Game& game, PlayerId player);

}  // namespace hexmarch
