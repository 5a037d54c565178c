#include "core/ai/traffic.h"

namespace hexmarch {
namespace {

/// The first unit on the route that the walker could not get past even with a whole turn's moves.
Tile first_jam(const Grid& grid, const Walker& walker, Tile from, const Route& route) {
    Tile jam;
    int time = 0;
    for (const Tile to : route.path) {
        const bool free = walker.can_stop(to);
        if (!free && !jam) jam = to;
        if (jam) {
            const std::optional<int> arrival =
                walker.step(from, grid.side_toward(from, to), to, time);
            if (!arrival) return jam;
            time = free ? 0 : *arrival;
            if (free) jam = {};
        }
        from = to;
    }
    return {};
}

}  // namespace

std::optional<Route> route_in_traffic(const PlayerView& view, const Unit& unit,
                                      const Walker& walker, const RouteSearch& search) {
    const Grid& grid = view.grid();
    std::optional<Route> route = search(walker);
    const auto is_taken = [&](Tile tile) { return tile && !walker.can_stop(tile); };
    if (std::ranges::none_of(grid.neighbours(unit.at), is_taken)) return route;

    // With no moves left, a unit plans for later turns, and so as if nobody stood in its way.
    const auto clear_route = [&] {
        Unit spent = unit;
        spent.moves_used = all_moves;
        return search(view.walker(spent));
    };
    if (!route) return clear_route();
    const auto has_met_jam = [&](const Route& way) {
        const Tile jam = first_jam(grid, walker, unit.at, way);
        return jam && std::ranges::any_of(unit.trail,
                                          [&](Tile tile) { return grid.distance(tile, jam) == 1; });
    };
    if (has_met_jam(*route)) {
        route->rest = unit.at;
    } else if (has_come_back(unit) && std::ranges::count(unit.trail, route->rest) > 0) {
        // It has tried the way round already, and found that one taken too.
        if (auto clear = clear_route(); clear && has_met_jam(*clear)) return clear;
    }
    return route;
}

}  // namespace hexmarch
