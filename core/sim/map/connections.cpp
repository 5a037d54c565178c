#include "core/sim/map/connections.h"

namespace hexmarch {

std::vector<CityId> connected_cities(const Game& game, PlayerId player) {
    std::vector<CityId> connected = game.holdings(player).cities;
    std::erase_if(connected, [&](CityId id) { return !is_connected(game, game[id]); });
    return connected;
}

bool is_connected(const Game& game, const City& city) {
    const Holdings& held = game.holdings(city.owner);
    return city.id != held.capital && held.road_network[city.at.index()];
}

}  // namespace hexmarch
