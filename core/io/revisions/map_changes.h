#pragma once

#include "core/io/revisions/changes.h"

namespace hexmarch {

/// Two games, and how their maps lie on each other.
struct MapPair {
    MapPair(const GameState& earlier, const GameState& later);

    /// The later map's tile for one of the earlier; none if it was cut off.
    Tile moved(Tile old) const;

    const GameState& before;
    const GameState& after;
    Coord shift;  ///< The columns added to the west and the rows to the north.
};

/// The shape of the map, its layers, its rivers and what each team has explored.
void add_map_changes(const MapPair& maps, std::vector<Difference>& changes);

}  // namespace hexmarch
