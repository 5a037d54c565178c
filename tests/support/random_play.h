#pragma once

#include "core/base/random.h"
#include "core/sim/plan.h"

namespace hexmarch::test {

/// A small crowded world of random land, with four players in three teams, camps and raiders.
/// Rules are sped up and options varied by the seed, so that a game reaches every kind of order.
GameState random_world(int seed);
/// The same, with the AI in every seat.
GameState ai_world(int seed);

/// Any kind of order, about the player's own pieces and nearby tiles. Many are illegal.
Order random_order(const Game& game, PlayerId player, Dice& dice);

/// Plays the next turn: the barbarians by their AI, a civilization by those random orders that are
/// accepted. Returns how many were, by the index of their kind.
std::vector<int> play_random_turn(Game& game);

}  // namespace hexmarch::test
