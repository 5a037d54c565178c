#pragma once

// A piece of a map, lifted out with all that is on it.

#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// One of the twelve ways to lay a hexagon down: flipped east for west or not, and then turned.
struct Orientation {
    int turns = 0;  ///< Clockwise, by 60°.
    bool flip = false;

    /// This, followed by `next`.
    Orientation then(Orientation next) const;
    Axial apply(const Grid& grid, Axial step) const;
    Side apply(const Grid& grid, Side side) const;
    Flow apply(Flow flow) const { return flip ? reversed(flow) : flow; }
};

struct ClipTile {
    int q = 0;  ///< The step from the clip's middle, in slanted coordinates.
    int r = 0;
    Ground ground;
    std::vector<Flow> rivers;  ///< By side; empty for none.
    bool operator==(const ClipTile&) const = default;
};
HEXMARCH_FIELDS(ClipTile, q, r, ground, rivers)
HEXMARCH_FIELD(ClipTile::q, .min = -4 * Grid::max_side, .max = 4 * Grid::max_side);
HEXMARCH_FIELD(ClipTile::r, .min = -4 * Grid::max_side, .max = 4 * Grid::max_side);

/// It belongs to no grid: in its pieces, a `Tile` is a position in `tiles`.
struct Clip {
    std::vector<ClipTile> tiles;
    std::vector<City> cities;
    std::vector<Camp> camps;
    std::vector<Unit> units;
    std::vector<MapLabel> labels;
    bool operator==(const Clip&) const = default;
};
HEXMARCH_FIELDS(Clip, tiles, cities, camps, units, labels)

/// One or more different tiles, in the order given. `middle` is the tile by which the clip is laid
/// down; with none, that of the box around them.
Clip clip_of(const GameState& state, std::span<const Tile> tiles, Tile middle = {});

/// Where each of the clip's tiles lands. None if that is off the map or already taken by another of
/// them.
std::vector<Tile> landing_of(const Grid& grid, const Clip& clip, Tile at, Orientation orientation);

}  // namespace hexmarch
