#include "core/sim/map/connections.h"

#include "core/hex/paths.h"
#include "core/sim/knowledge.h"

namespace hexmarch {
namespace {

/// The step of a search along the roads that a player knows and may use.
auto along_roads(const Game& game, PlayerId player) {
    return [&game, player, known = Knowledge(game, player)](Tile, Side, Tile to,
                                                            int steps) -> std::optional<int> {
        if (!known.has_explored(to)) return {};
        const Ground ground = known.ground(to);
        if (ground.road != Road::intact && !known.city_owner(to)) return {};
        if (ground.owner && game.at_war(player, ground.owner)) return {};
        return steps + 1;
    };
}

}  // namespace

std::vector<CityId> connected_cities(const Game& game, PlayerId player) {
    const Holdings& held = game.holdings(player);
    if (held.cities.size() < 2) return {};
    const Knowledge known(game, player);
    const auto along_road = along_roads(game, player);
    std::vector<CityId> connected;
    PathSearch search(game.grid(), game[held.capital].at);
    while (const Tile tile = search.next()) {
        const City* city = known.city(tile);
        if (city && city->owner == player && city->id != held.capital)
            connected.push_back(city->id);
        search.expand(tile, along_road);
    }
    std::ranges::sort(connected, {}, [&](CityId id) { return std::ranges::find(held.cities, id); });
    return connected;
}

bool is_connected(const Game& game, const City& city) {
    const Tile capital = game[game.holdings(city.owner).capital].at;
    if (city.at == capital) return false;
    const auto along_road = along_roads(game, city.owner);
    PathSearch search(game.grid(), city.at);
    while (const Tile tile = search.next()) {
        if (tile == capital) return true;
        search.expand(tile, along_road, [&](Tile to) { return game.grid().distance(to, capital); });
    }
    return false;
}

}  // namespace hexmarch
