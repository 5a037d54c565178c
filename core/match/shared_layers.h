#pragma once

#include "core/model/game_state.h"

namespace hexmarch {

/// Lets the equal layers of a seat's board share their memory: those of its teams with each other,
/// and those of its map with an `earlier` board's. A large board is mostly layers.
void share_layers(GameState& board, const GameState* earlier);

}  // namespace hexmarch
