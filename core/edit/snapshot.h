#pragma once

#include <bitset>

#include "core/model/game_state.h"

namespace hexmarch {

/// The state before or after an edit, for an undo history. Copies of a state share their tile
/// layers but not their lists, so this keeps only the lists that differ.
class Snapshot {
public:
    Snapshot(const GameState& now, GameState other);

    /// Swaps the stored state with `state`, which must be `now` on the first call and the result of
    /// the previous call after that.
    void swap_with(GameState& state);

private:
    GameState other_;
    std::bitset<32> same_;  ///< By position among the fields.
};

}  // namespace hexmarch
