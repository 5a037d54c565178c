#pragma once

// Notes what a story may ask about later. A game without a story keeps none of it.

#include "core/sim/game.h"

namespace hexmarch {

void count_kill(Game& game, PlayerId by, PlayerId victim);
void count_sack(Game& game, const City& city);
/// The unit has set foot on the tile.
void note_passage(Game& game, UnitId id, Tile tile);

}  // namespace hexmarch
