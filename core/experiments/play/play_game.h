#pragma once

// Playing one game of an experiment.

#include <functional>

#include "core/experiments/design/design.h"
#include "core/experiments/record/game_result.h"

namespace hexmarch::experiments {

/// Asked between turns, from any thread.
using Cancelled = std::function<bool()>;

/// Nothing if it was cancelled.
std::optional<GameResult> play_game(const Design& design, GameKey game, const Cancelled& cancelled);

}  // namespace hexmarch::experiments
