#include "core/io/import/stages.h"
#include "core/model/land.h"

namespace hexmarch::foreign {
namespace {

// In this file an edge stands for a river that flows along it clockwise around the edge's tile.

/// How well a river would end where this edge does, the best first.
enum class Ending : std::uint8_t { sea, lake, lowland, other };

Ending ending_of(const GameState& state, Edge edge) {
    const Tile ahead = state.grid().neighbour(edge.tile, turned(edge.side, 1));
    if (is_water(state, ahead)) {
        return (*state.rules)[state.map.terrain[ahead]].fresh_water ? Ending::lake : Ending::sea;
    }
    if (!state.map.exists(ahead)) return Ending::lowland;
    const bool goes_on = state.map.river({edge.tile, turned(edge.side, 1)}) != Flow::none ||
                         state.map.river({ahead, turned(edge.side, -1)}) != Flow::none;
    return goes_on || state.map.relief[ahead] != Relief::flat ? Ending::other : Ending::lowland;
}

/// Directs all rivers of `undirected` that connect to `mouth` toward it, and removes them from
/// `undirected`.
void drain(Map& map, Map& undirected, Edge mouth) {
    std::vector<Edge> upstream{mouth};
    for (std::size_t i = 0; i < upstream.size(); ++i) {
        const Edge edge = upstream[i];
        if (!edge.tile || undirected.river(edge) == Flow::none) continue;
        undirected.set_river(edge, Flow::none);
        map.set_river(edge, Flow::clockwise);
        const Side back = turned(edge.side, -1);
        upstream.push_back({edge.tile, back});
        upstream.push_back({map.grid.neighbour(edge.tile, back), turned(edge.side, 1)});
    }
}

void direct_rivers(GameState& state) {
    std::vector<std::pair<Ending, Edge>> ends;
    for (const Tile tile : state.grid().tiles()) {
        for (const Side side : all_sides) {
            if (state.map.river({tile, side}) == Flow::none) continue;
            ends.emplace_back(ending_of(state, {tile, side}), Edge{tile, side});
        }
    }
    std::ranges::sort(ends);
    Map undirected = state.map;
    for (const auto& end : ends) drain(state.map, undirected, end.second);
}

}  // namespace

void import_rivers(Import& import) {
    GameState& state = import.state;
    for (const Plot& plot : import.source.plots) {
        for (std::size_t i = 0; i < plot.rivers.size(); ++i) {
            if (plot.rivers[i] == Flow::none) continue;
            const Edge edge{plot.tile, all_sides[i]};
            if (can_hold_river(state, edge)) {
                state.map.set_river(edge, plot.rivers[i]);
            } else if (state.map.exists(state.grid().neighbour(edge.tile, edge.side))) {
                import.dropped.add("river_edges", "they run beside water");
            } else {
                import.dropped.add("river_edges", "they run along the map's rim");
            }
        }
    }
    if (!import.source.has_flow) direct_rivers(state);
}

}  // namespace hexmarch::foreign
