#pragma once

// How a religion spreads by itself, from city to city and along roads.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// The thousandths of the city's people that the religion would win over in a turn.
int religious_pressure(const Game& game, const City& city, const std::string& religion,
                       Breakdown* why = nullptr);

/// A phase of the turn: in each of the player's cities, the religion that presses hardest wins
/// converts.
void feel_pressure(Game& game, PlayerId player);

}  // namespace hexmarch
