#include "core/sim/connections.h"

#include "core/hex/paths.h"
#include "core/sim/knowledge.h"

namespace hexmarch {

std::vector<CityId> connected_cities(const Game& game, PlayerId player) {
    const Holdings& held = game.holdings(player);
    if (held.cities.size() < 2) return {};
    const Knowledge known(game, player);
    const auto along_road = [&](Tile, Side, Tile to, int steps) -> std::optional<int> {
        if (!known.has_explored(to)) return {};
        const Ground ground = known.ground(to);
        if (ground.road != Road::intact && !known.city_owner(to)) return {};
        if (ground.owner && game.at_war(player, ground.owner)) return {};
        return steps + 1;
    };

    std::vector<CityId> connected;
    PathSearch search(game.grid(), game[held.capital].at);
    while (const Tile tile = search.next()) {
        const City* city = known.city(tile);
        if (city && city->owner == player && city->id != held.capital)
            connected.push_back(city->id);
        search.expand(tile, along_road);
    }
    std::ranges::sort(connected);
    return connected;
}

bool is_connected(const Game& game, const City& city) {
    return std::ranges::binary_search(connected_cities(game, city.owner), city.id);
}

}  // namespace hexmarch
