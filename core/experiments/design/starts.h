#pragma once

// The first state of a game, before any treatment.

#include "core/experiments/design/experiment.h"

namespace hexmarch::experiments {

/// A map with the recipe's size and seats and nothing on it, against which names can be checked.
GameState blank_world(const WorldRecipe& recipe, const RulesetPtr& rules);

/// Who sits where: each seat's own, moved on by `rotation` seats, unless `civilizations` names one
/// for each seat that plays.
struct Seating {
    int rotation = 0;
    std::vector<CivilizationId> civilizations;
};

Result<GameState> generated_start(const WorldRecipe& recipe, const RulesetPtr& rules,
                                  std::int64_t seed, const Seating& seating = {});
GameState scenario_start(const GameState& scenario, std::int64_t seed, const Seating& seating);

}  // namespace hexmarch::experiments
