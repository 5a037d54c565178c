#include "core/model/map.h"

namespace hexmarch {

Map Map::filled(const Grid& grid, TerrainId terrain) {
    Map map{.grid = grid};
    for_each_field<Map>([&]<class Field>(const FieldInfo&, Field Map::*member) {
        if constexpr (is_a<Field, Layer>) map.*member = Field(grid.size());
    });
    map.terrain = Layer(grid.size(), terrain);
    return map;
}

void Map::set_ground(Tile tile, const Ground& ground) {
    terrain.set(tile, ground.terrain);
    relief.set(tile, ground.relief);
    feature.set(tile, ground.feature);
    resource.set(tile, ground.resource);
    amount.set(tile, ground.amount);
    improvement.set(tile, ground.improvement);
    pillaged.set(tile, ground.pillaged);
    road.set(tile, ground.road);
    owner.set(tile, ground.owner);
    project.set(tile, ground.project);
    progress.set(tile, ground.progress);
}

void Map::set_river(Edge edge, Flow flow) {
    const auto set_bank = [this](Tile tile, Side side, Flow way) {
        const std::size_t shift = 2 * index_of(side);
        const std::size_t others = rivers[tile] & ~(std::size_t{3} << shift);
        rivers.set(tile, static_cast<std::uint16_t>(others | index_of(way) << shift));
    };
    set_bank(edge.tile, edge.side, flow);
    set_bank(grid.neighbour(edge.tile, edge.side), opposite(edge.side), reversed(flow));
}

std::vector<Edge> Map::river_edges() const {
    std::vector<Edge> edges;
    for (const Tile tile : grid.tiles()) {
        for (const Side side : std::span(all_sides).first<3>()) {
            if (river({tile, side}) != Flow::none) edges.push_back({tile, side});
        }
    }
    return edges;
}

}  // namespace hexmarch
