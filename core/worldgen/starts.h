#pragma once

#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// `count` good places to begin, as alike and as far from each other and from `taken` as the land
/// allows. Refused if there is no room for so many cities.
Result<std::vector<Tile>> choose_starts(const GameState& state, int count,
                                        std::span<const Tile> taken,
                                        std::span<const CivilizationId> civilizations = {});

/// Puts two luxuries and each strategic resource within reach of every start that lacks them, then
/// adds bonus resources to the poorer starts until they come near the best. The terrain stays as it
/// is. Gives the number of resources placed.
int even_out_starts(GameState& state, std::span<const Tile> starts);

/// Raises the score of one start toward `target`: with bonus resources, and where no more of those
/// fit, by turning barren land into plains.
void raise_start(GameState& state, Tile start, int target);

}  // namespace hexmarch::worldgen
