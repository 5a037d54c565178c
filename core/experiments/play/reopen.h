#pragma once

// Playing one game of a run again, to look into it.

#include "core/experiments/design/design.h"
#include "core/experiments/record/archive.h"

namespace hexmarch::experiments {

/// The run's design, under the run's own rules. Fails if this build cannot set its games up.
Result<Design> design_of(const Archive& run);

/// The game after that many steps, as an `Anomaly` counts them. Refuses a step past its last turn.
Result<GameState> state_at_step(const Design& design, GameKey game, std::int64_t steps);

}  // namespace hexmarch::experiments
