// What a game keeps about the land: footings, heights, the stewards of tiles and the road networks.

#include "core/model/land.h"
#include "core/sim/game.h"
#include "core/sim/knowledge.h"

namespace hexmarch {
namespace {

/// A road counts where the player knows of it, and not in enemy land.
bool carries_trade(const Game& game, PlayerId player, Tile tile) {
    const Footing footing = Knowledge(game, player).footing(tile);
    return footing.paved && !(footing.owner && game.at_war(player, footing.owner));
}

}  // namespace

void Game::lay_land() {
    caches_.footings.resize(grid().size());
    caches_.heights.resize(grid().size());
    caches_.stewards.resize(grid().size());
    for (const Tile tile : grid().tiles()) note_footing(tile);
    for (const Holdings& held : caches_.holdings) {
        for (const CityId id : held.cities) {
            const City& city = (*this)[id];
            for (const Tile tile : grid().within(city.at, rules().cities.work_radius)) {
                if (map().owner[tile] != city.owner) continue;
                CityId& steward = caches_.stewards[tile.index()];
                if (!steward ||
                    grid().distance(tile, city.at) < grid().distance(tile, (*this)[steward].at)) {
                    steward = id;
                }
            }
        }
    }
}

/// Called after the ground of a tile has changed.
void Game::note_ground(Tile tile) {
    const Footing before = caches_.footings[tile.index()];
    note_footing(tile);
    const Footing after = caches_.footings[tile.index()];
    if (after.owner != before.owner) {
        choose_steward(tile);
        for (const UnitId unit : {at(tile).military, at(tile).civilian}) {
            if (unit) note_guest((*this)[unit], true);
        }
    }
    if (after.paved || before.paved) {
        for (const PlayerId player : state_.civilized_players()) review_road(player, tile);
    }
}

/// Called after `owner` has gained or lost a city there.
void Game::note_city_site(Tile site, PlayerId owner) {
    note_footing(site);
    for (const Tile tile : grid().within(site, rules().cities.work_radius)) choose_steward(tile);
    lay_road_network(owner);
    for (const PlayerId player : state_.civilized_players()) review_road(player, site);
}

void Game::note_footing(Tile tile) {
    const Ground ground = map().ground(tile);
    const CityId city = at(tile).city;
    caches_.footings[tile.index()] =
        footing_of(rules(), ground, city ? (*this)[city].owner : PlayerId());
    caches_.heights[tile.index()] = height_of(rules(), ground);
    std::vector<Tile>& wonders = caches_.natural_wonders;
    std::erase(wonders, tile);
    if (is_natural_wonder(rules(), ground))
        wonders.insert(std::ranges::lower_bound(wonders, tile), tile);
}

void Game::choose_steward(Tile tile) {
    CityId& steward = caches_.stewards[tile.index()] = {};
    const PlayerId owner = map().owner[tile];
    if (!owner) return;
    const std::vector<CityId>& by_age = holdings(owner).cities;
    int nearest = 0;
    for (const Tile near : grid().within(tile, rules().cities.work_radius)) {
        const CityId city = at(near).city;
        if (!city || (*this)[city].owner != owner) continue;
        const int distance = grid().distance(tile, near);
        if (steward && distance > nearest) return;
        if (!steward || std::ranges::find(by_age, city) < std::ranges::find(by_age, steward))
            steward = city;
        nearest = distance;
    }
}

void Game::lay_road_network(PlayerId player) {
    Holdings& held = caches_.holdings[player.index()];
    held.road_network.assign(grid().size(), false);
    if (held.capital) extend_road_network(player, (*this)[held.capital].at);
}

/// Adds a tile to the network, and all that roads join to it.
void Game::extend_road_network(PlayerId player, Tile from) {
    std::vector<bool>& network = caches_.holdings[player.index()].road_network;
    network[from.index()] = true;
    for (TileList ends{from}; !ends.empty();) {
        const Tile end = ends.back();
        ends.pop_back();
        for (const Tile next : grid().neighbours(end)) {
            if (!next || network[next.index()] || !carries_trade(*this, player, next)) continue;
            network[next.index()] = true;
            ends.push_back(next);
        }
    }
}

/// Called after what the player knows of a tile may have changed.
void Game::review_road(PlayerId player, Tile tile) {
    const std::vector<bool>& network = holdings(player).road_network;
    const auto is_joined = [&](Tile near) { return near && network[near.index()]; };
    if (is_joined(tile)) {
        if (!carries_trade(*this, player, tile)) lay_road_network(player);
    } else if (std::ranges::any_of(grid().neighbours(tile), is_joined) &&
               carries_trade(*this, player, tile)) {
        extend_road_network(player, tile);
    }
}

void Game::review_road(TeamId team, Tile tile) {
    for (const PlayerId player : state_.civilized_players()) {
        if (team_of(player) == team) review_road(player, tile);
    }
}

}  // namespace hexmarch
