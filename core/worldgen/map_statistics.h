#pragma once

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// What tells one map from another at a glance. All are counts.
struct MapStatistics {
    int tiles = 0;
    int land = 0;
    int hills = 0;
    int mountains = 0;
    int river_edges = 0;
    int resources = 0;
    int continents = 0;  ///< Landmasses with a twentieth of the land or more.
    int islands = 0;     ///< The other landmasses.

    int land_percent() const { return percent(land, tiles); }
    int mountain_percent() const { return percent(mountains, land); }

private:
    static int percent(int part, int whole) { return whole ? (100 * part + whole / 2) / whole : 0; }
};

MapStatistics statistics_of(const GameState& state);

}  // namespace hexmarch::worldgen
