#include "core/worldgen/map_statistics.h"

#include "core/model/land.h"
#include "core/worldgen/areas.h"

namespace hexmarch::worldgen {

MapStatistics statistics_of(const GameState& state) {
    MapStatistics figures{.river_edges = static_cast<int>(state.map.river_edges().size())};
    for (const Tile tile : state.grid().tiles()) {
        figures.tiles += state.map.exists(tile);
        figures.land += is_land(state, tile);
        figures.hills += state.map.relief[tile] == Relief::hill;
        figures.mountains += state.map.relief[tile] == Relief::mountain;
        figures.resources += static_cast<bool>(state.map.resource[tile]);
    }
    const Areas masses = find_areas(state.grid(), [&](Tile tile) { return is_land(state, tile); });
    for (const int size : masses.sizes) {
        ++(20 * size >= figures.land ? figures.continents : figures.islands);
    }
    return figures;
}

}  // namespace hexmarch::worldgen
