#pragma once

// The AI's plans and memories as the lines of a tree.

#include "core/view/player_view.h"
#include "editor/kit/figure_tree.h"
#include "editor/workspace/view_options.h"

namespace hexmarch {

/// Each player that has operations, and under it the running ones before the ended ones. The
/// subject of an operation's line is its `OperationKey`. The selected one is open.
std::vector<Figure> operationFigures(const GameState& state, OperationKey selected);

/// The player's opinion of each rival, its sightings and its chart. The subject of a line about a
/// place is its `Tile`.
std::vector<Figure> memoryFigures(const GameState& state, const PlayerView& view);

}  // namespace hexmarch
