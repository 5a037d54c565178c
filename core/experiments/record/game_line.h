#pragma once

// A game as a line of `record/games.jsonl`.

#include "core/experiments/record/game_result.h"

namespace hexmarch::experiments {

std::string game_line(const GameResult& game);

/// Refuses a line that no game of this outline could give, so that what it returns is safe to sum
/// up and to index with.
Result<GameResult> read_game_line(std::string_view line, const Outline& outline);

}  // namespace hexmarch::experiments
