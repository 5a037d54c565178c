#pragma once

// Rolling the dice of a fight, and all that follows from it.

#include "core/sim/game.h"

namespace hexmarch {

void resolve_attack(Game& game, UnitId attacker, Tile target);
void resolve_bombardment(Game& game, CityId attacker, Tile target);

}  // namespace hexmarch
