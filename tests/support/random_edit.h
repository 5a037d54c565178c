#pragma once

#include "core/base/random.h"
#include "core/edit/edit.h"

namespace hexmarch::test {

/// An edit of any kind, as a careless designer might make it: most are accepted, some are not.
Edit random_edit(const GameState& state, Dice& dice);

/// A small map in a random layout after `edits` random edits, with players, pieces and treaties.
GameState random_state(Dice& dice, int edits);

}  // namespace hexmarch::test
