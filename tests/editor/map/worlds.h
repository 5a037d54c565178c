#pragma once

#include "tests/support/board.h"

namespace hexmarch::test {

/// Gives the tile any terrain or void, relief, feature, improvement, road, owner and river.
void scramble(GameState& state, Tile tile, std::uint64_t seed);

/// A scrambled map of two players, which from about 20x12 has every way that owners, rivers and
/// coast can meet at a corner.
Board jumble(int width, int height, Layout layout, bool wrap, std::uint64_t seed);

}  // namespace hexmarch::test
