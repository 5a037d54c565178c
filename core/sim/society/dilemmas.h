#pragma once

// The choices that the state of the realm puts to its ruler.

#include "core/sim/game.h"

namespace hexmarch {

/// Puts one of the dilemmas with this cause to the player, if any is available. With `about`, one
/// that is about a city is about that one. False if none was put.
bool raise_dilemma(Game& game, PlayerId player, DilemmaCause cause, CityId about = {});
/// Gives the option's gifts and starts its lasting effects.
void decree(Game& game, const OpenChoice& open, int option);

/// A phase of the turn: decrees run out, and a dilemma may arise.
void hold_court(Game& game, PlayerId player);

}  // namespace hexmarch
