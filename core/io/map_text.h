#pragma once

// The land in a scenario file: the rows under "map", and the entries of "tiles".

#include "core/base/cursor.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// The grid, terrain and relief of "map": all that can be read before the players.
Map read_terrain(const Cursor& map, const Ruleset& rules);
/// The layers of "map" that have a legend.
void read_lettered_layers(const Cursor& map, GameState& state);
/// Applies one entry of "tiles", and gives its tile.
Tile read_tile(const Cursor& entry, GameState& state);
/// `true` for the whole map, or a row of marks for each row of the map.
Layer<bool> read_explored(const Cursor& rows, const Grid& grid);

struct MapText {
    Value map;
    Value::List tiles;
};
MapText write_map(const GameState& state);
Value write_explored(const Layer<bool>& explored, const Grid& grid);

}  // namespace hexmarch
