#include "core/sim/map/connections.h"

#include "core/model/land.h"
#include "core/sim/effects.h"

namespace hexmarch {
namespace {

bool has_sea_route(const Game& game, const City& city) {
    return with_effects(0, game, Stat::sea_route, Situation::of(city)) > 0 &&
           is_coastal(game.state(), city.at);
}

}  // namespace

std::vector<CityId> connected_cities(const Game& game, PlayerId player) {
    std::vector<CityId> connected = game.holdings(player).cities;
    std::erase_if(connected, [&](CityId id) { return !is_connected(game, game[id]); });
    return connected;
}

bool is_connected(const Game& game, const City& city) {
    const Holdings& held = game.holdings(city.owner);
    if (city.id == held.capital) return false;
    return held.road_network[city.at.index()] ||
           (held.effects.has_for_cities(Stat::sea_route) && has_sea_route(game, city) &&
            has_sea_route(game, game[held.capital]));
}

}  // namespace hexmarch
