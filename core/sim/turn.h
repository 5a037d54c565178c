#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// Whose turn it is, or whose comes next. The living players go in order, the barbarians last.
PlayerId player_to_move(const Game& game);

/// Begins a turn of `player`, who can then give orders. Any other open turn is dropped unfinished.
void begin_turn(Game& game, PlayerId player);

/// Ends the open turn and passes to the next player. After the barbarians a new round starts.
void end_turn(Game& game);

}  // namespace hexmarch
