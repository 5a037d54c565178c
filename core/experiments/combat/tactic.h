#pragma once

// How every army on the combat bench fights. It is not the AI, so that tuning the AI moves no
// price.

#include "core/sim/game.h"

namespace hexmarch::experiments {

/// The player's units that can fight.
std::vector<UnitId> soldiers_of(const Game& game, PlayerId player);

/// Gives the orders of the open turn, front rank first. A soldier strikes the weakest enemy in
/// reach, unless the blow would cost its own life, and otherwise closes in. A shooter keeps its
/// distance wherever the ground lets it shoot from there. The army always knows where `enemy` is.
void command_army(Game& game, PlayerId enemy);

}  // namespace hexmarch::experiments
