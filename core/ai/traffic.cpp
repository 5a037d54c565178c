#include "core/ai/traffic.h"

#include "core/rules/ai_weights.h"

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

/// The route if no unit were in the way. A unit with no moves left plans for later turns, which
/// ignores other units.
std::optional<Route> clear_route(const PlayerView& view, Unit unit, const RouteSearch& search) {
    unit.moves_used = all_moves;
    return search(view.walker(unit));
}

/// Whether a comrade on `tile` has had its turn, and wants to come the other way.
bool is_oncoming(const PlayerView& view, const Unit& unit, Tile tile) {
    const Unit* other = view.rules()[unit.type].civilian() ? view.known().civilian(tile)
                                                           : view.known().military(tile);
    if (!other || other->owner != unit.owner || !other->decided || !other->target) return false;
    const std::optional<Route> way = clear_route(view, *other, [&](const Walker& walker) {
        return walker.route_toward(other->target, 1, 2 * view.weights().goals.march_turns);
    });
    return way && !way->path.empty() && way->path.front() == unit.at;
}

/// When two units wait for each other, the one that decides later steps aside.
void give_way(const PlayerView& view, const Unit& unit, const Walker& walker, Route& route) {
    const Grid& grid = view.grid();
    const Tile ahead = route.path.front();
    if (!is_oncoming(view, unit, ahead)) return;
    // Avoid stepping straight back, since that is where the other unit is heading.
    const Tile behind = grid.neighbours(unit.at)[index_of(grid.side_toward(ahead, unit.at))];
    for (const Stop& stop : walker.reach()) {
        if (stop.at == unit.at || stop.seizes) continue;
        if (route.rest == unit.at || route.rest == behind) route.rest = stop.at;
    }
}

}  // namespace

std::optional<Route> route_in_traffic(const PlayerView& view, const Unit& unit,
                                      const Walker& walker, const RouteSearch& search) {
    const Grid& grid = view.grid();
    std::optional<Route> route = search(walker);
    const auto is_taken = [&](Tile tile) { return tile && !walker.can_stop(tile); };
    if (std::ranges::none_of(grid.neighbours(unit.at), is_taken)) return route;

    const auto has_met_jam = [&](const Route& way) {
        const Tile jam = first_jam(grid, walker, unit.at, way);
        return jam && std::ranges::any_of(unit.trail,
                                          [&](Tile tile) { return grid.distance(tile, jam) == 1; });
    };
    if (!route) {
        route = clear_route(view, unit, search);
    } else if (has_met_jam(*route)) {
        route->rest = unit.at;
    } else if (has_come_back(unit) && std::ranges::count(unit.trail, route->rest) > 0) {
        // The unit has already tried the detour and found it blocked too.
        const std::optional<Route> clear = clear_route(view, unit, search);
        if (clear && has_met_jam(*clear)) route = clear;
    }
    if (route && is_held_up(unit, *route)) give_way(view, unit, walker, *route);
    return route;
}

}  // namespace hexmarch
