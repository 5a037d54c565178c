#pragma once

#include "core/model/game_state.h"

namespace hexmarch {

/// For a state whose players, teams or rules have changed while its ids still count positions in
/// the tables of `old`: makes each id name the entry with the same key again. An id whose entry is
/// gone names nothing afterwards, and leaves any set that held it. Only a terrain
/// is replaced, by the most similar one.
void renumber(GameState& state, const GameState& old);

}  // namespace hexmarch
