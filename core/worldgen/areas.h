#pragma once

// Connected stretches of tiles, and the distances between them.

#include <functional>
#include <optional>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

using TileTest = std::function<bool(Tile)>;

/// The tiles that pass a test, grouped by which touch.
struct Areas {
    static constexpr int none = -1;

    std::vector<int> number;  ///< For each tile.
    std::vector<int> sizes;   ///< For each area.

    int of(Tile tile) const { return number[tile.index()]; }
    /// 0 for a tile that is in none.
    int size_at(Tile tile) const { return of(tile) == none ? 0 : sizes[of(tile)]; }
};
Areas find_areas(const Grid& grid, const TileTest& inside);

/// The stretches of land that can be crossed on foot.
Areas walkable_areas(const GameState& state);

/// For each tile, the steps to the nearest that passes the test, counting no further than `limit`.
std::vector<int> steps_from(const Grid& grid, const TileTest& source, int limit);

/// The cheapest tiles to open to connect all areas of at least `least` tiles, as far as possible.
/// `toll(tile)` gives the price of a tile outside every area, or nothing if it cannot be opened.
std::vector<Tile> links_between(const Grid& grid, const Areas& areas, int least,
                                const std::function<std::optional<float>(Tile)>& toll);

}  // namespace hexmarch::worldgen
