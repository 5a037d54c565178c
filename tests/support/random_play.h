#pragma once

#include "core/base/random.h"
#include "tests/support/referee.h"

namespace hexmarch::test {

/// A small crowded world of random land, with four players in three teams, camps and raiders.
/// Rules are sped up and options varied by the seed, so that a game reaches every kind of order.
GameState random_world(int seed);
/// The same, with the AI in every seat.
GameState ai_world(int seed);
/// The same, with something for every kind of order to act on, teams that have met, luxuries to
/// trade, and a story of wars, treaties, gifts, spawns and losses. Some seats are the AI's.
GameState stormy_world(int seed);

/// Any kind of order, about the player's own pieces and nearby tiles. Many are illegal.
Order random_order(const Game& game, PlayerId player, Dice& dice);

/// Plays the next turn: the barbarians by their AI, a civilization by those random orders that are
/// accepted.
void play_random_turn(Game& game);

/// Plays the next turn under a referee. A seat that is not the AI's gives random orders, and also
/// makes extreme offers, cancels and betrays. `given` counts those by the index of their kind.
/// Returns how many of the AI's orders were refused.
int play_treacherous_turn(Game& game, Referee& referee, std::vector<int>& given);

}  // namespace hexmarch::test
