#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// Below 0 cities grow slowly. Above, the surplus builds toward a golden age.
int happiness(const Game& game, PlayerId player, Breakdown* why = nullptr);
/// So unhappy that nothing grows, no settlers leave and attacks are weaker.
bool is_miserable(const Game& game, PlayerId player);

int golden_age_length(const Game& game, PlayerId player, Breakdown* why = nullptr);
/// Starts one, or lengthens the one that is running.
void begin_golden_age(Game& game, PlayerId player);
void advance_golden_age(Game& game, PlayerId player, int happiness);

}  // namespace hexmarch
