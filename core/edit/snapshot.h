#pragma once

#include <bitset>

#include "core/model/game_state.h"

namespace hexmarch {

/// The state on the other side of an edit, for an undo history. Copies of a state share their tile
/// layers but not their lists, so this keeps only the lists that differ.
class Snapshot {
public:
    Snapshot(const GameState& now, GameState other);

    /// Trades places with `state`, which must be `now` at first, and from then on what the last
    /// call made it.
    void swap_with(GameState& state);

private:
    GameState other_;
    std::bitset<32> same_;  ///< By position among the fields.
};

}  // namespace hexmarch
