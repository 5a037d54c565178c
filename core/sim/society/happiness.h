#pragma once

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// Below 0 cities grow slowly. Above, the surplus builds toward a golden age.
int happiness(const Game& game, PlayerId player, Breakdown* why = nullptr);
/// Whether the empire is so unhappy that cities do not grow, no settlers are built and attacks are
/// weaker.
bool is_miserable(const Game& game, PlayerId player);

int golden_age_length(const Game& game, PlayerId player, Breakdown* why = nullptr);
/// Starts a golden age, or extends the current one.
void begin_golden_age(Game& game, PlayerId player, int base_turns);
void advance_golden_age(Game& game, PlayerId player, int happiness);

}  // namespace hexmarch
