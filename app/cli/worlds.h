#pragma once

// What the commands that make worlds share.

#include "app/cli/context.h"
#include "core/worldgen/start_scores.h"

namespace hexmarch::cli {

/// Adds `fairness` and a row of `starts` for each player.
void add_starts(Value& data, const GameState& state, std::span<const worldgen::StartScore> starts);

}  // namespace hexmarch::cli
