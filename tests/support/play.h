#pragma once

// Short ways to play a test's game through real orders and turns.

#include "core/ai/decision.h"
#include "core/sim/orders.h"
#include "core/sim/turn.h"
#include "tests/support/board.h"
#include "tests/support/suite.h"

namespace hexmarch::test {

/// The board's game, with a turn of `player` begun.
Game turn_of(const Board& board, PlayerId player);

/// Gives an order of the player whose turn it is. It must be accepted.
void give(Game& game, const Order& order);
/// What that player's order would do.
Result<Plan> ask(const Game& game, const Order& order);

/// Ends the open turn and begins the same player's next, so many times. Nobody else moves.
void next_turn(Game& game, int turns = 1);

/// Lets the AI play one turn of `player`. Every order of it must be accepted.
std::vector<Decision> ai_turn(Game& game, PlayerId player = barbarians);

/// The state after a save and a load, which must be accepted.
GameState reloaded(const GameState& state);

/// What is wrong with a game: a broken invariant, or caches unlike a rebuild. Empty if nothing.
std::string fault_in(const Game& game);

bool has_event(const Events& events, EventKind kind);

}  // namespace hexmarch::test
