#pragma once

#include "core/sim/knowledge.h"

namespace hexmarch {

/// What the units around would do to a unit that stood on `at`: `dread` comes from the enemies that
/// `known` sees, and the other auras from its owner's units. Auras do not add up: the strongest
/// counts.
int aura_on(const Game& game, const Knowledge& known, const Unit& unit, Tile at, Stat stat);

}  // namespace hexmarch
