#pragma once

// The story's actions on pieces and tiles.

#include "core/sim/game.h"

namespace hexmarch {

void change_board(Game& game, const action::Transfer& transfer);
void change_board(Game& game, const action::RemoveUnits& removal);
void change_board(Game& game, const action::WoundUnits& wound);
void change_board(Game& game, const action::SetDirective& order);
void change_board(Game& game, const action::ChangeTiles& change);
void change_board(Game& game, const action::PlaceCamp& camp);

}  // namespace hexmarch
