// The cities, borders and roads of a later start.

#include "core/hex/paths.h"
#include "core/model/land.h"
#include "core/model/naming.h"
#include "core/sim/economy/cities.h"
#include "core/sim/knowledge.h"
#include "core/sim/map/work.h"
#include "core/worldgen/realms.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/seating.h"
#include "core/worldgen/start_scores.h"

namespace hexmarch::worldgen {
namespace {

constexpr int town_rings = 2;
constexpr int longest_road = 24;  ///< In the costs of `road_cost`.
constexpr int least_town_food = 16;

void claim(Game& game, CityId id, int rings) {
    const City& city = game[id];
    for (const Tile tile : game.grid().within(city.at, rings)) {
        const bool free = game.map().exists(tile) && !game.map().owner[tile] &&
                          !game.at(tile).camp && !game.occupier(tile);
        if (!free) continue;
        game.set_owner(tile, city.owner);
        if (game.grid().distance(city.at, tile) > 1)
            game.set(id, &City::tiles_claimed, city.tiles_claimed + 1);
    }
}

void found(Game& game, PlayerId player, Tile site, int size) {
    game.set(establish_city(game, player, site), &City::size, size);
}

/// What it costs a player to carry a road onto a tile; nothing where it cannot go.
std::optional<int> road_cost(const Game& game, PlayerId player, Tile tile) {
    const Ground ground = game.map().ground(tile);
    if (!is_habitable(game.rules(), ground) || (ground.owner && ground.owner != player)) return {};
    if (game.at(tile).city) return 0;
    if (ground.road == Road::intact) return 1;
    return is_rough(game.rules(), ground) ? 3 : 2;
}

/// How good a tile is for a town; nothing if none may stand there, or a rival's home is nearer.
std::optional<float> town_appeal(const Game& game, PlayerId player, Tile tile,
                                 const Raster& fertility) {
    if (game.at(tile) != Occupants() || crowding_city(game, Knowledge::total(game), tile))
        return {};
    const int distance = game.grid().distance(tile, game[player].start);
    const bool contested = std::ranges::any_of(game.state().cities, [&](const City& city) {
        return city.capital_of && !game.state().is_minor(city.owner) &&
               game.grid().distance(tile, city.at) < distance;
    });
    const Yields yields = start_yields(game.state(), tile);
    if (contested || yields.food < least_town_food) return {};
    return worth_of(yields) + 8 * fertility[tile.value] +
           (has_fresh_water(game.state(), tile) ? 4 : 0) +
           (is_coastal(game.state(), tile) ? 4 : 0) - 2 * distance;
}

/// Founds the best town that a short road can join to the realm, and lays the road.
void add_town(Game& game, PlayerId player, int size, const Raster& fertility) {
    PathSearch search(game.grid(), game[player].start);
    std::pair best(-1e9F, Tile());
    for (Tile tile; (tile = search.next()) && search.cost(tile) <= longest_road;) {
        if (const auto appeal = town_appeal(game, player, tile, fertility)) {
            best = std::max(best, {*appeal - search.cost(tile) / 2.F, tile});
        }
        search.expand(tile, [&](Tile, Side, Tile to, int cost) {
            const std::optional<int> step = road_cost(game, player, to);
            return step ? std::optional(cost + *step) : step;
        });
    }
    if (!best.second) return;
    found(game, player, best.second, size);
    const ImprovementId road = game.rules().road;
    for (const Tile tile : search.path_to(best.second)) {
        const Ground ground = game.map().ground(tile);
        if (game.at(tile).city || !can_improve(game, player, tile, ground, road)) continue;
        game.set_ground(tile, improved(game.rules(), ground, road));
    }
}

}  // namespace

void found_city_state(Game& game, PlayerId city_state, int size) {
    const Entities<City> before = game.state().cities;
    game.change(establish_city(game, city_state, game[city_state].start), [&](City& city) {
        city.name = name_of(game.state(), city_state);
        city.size = size;
    });
    // Founding a city names everybody's capital, but the map's own cities stay as they were.
    for (const City& city : before) game.set(city.id, &City::capital_of, city.capital_of);
}

void found_realms(Game& game, const Founders& founders, const EraStart& kit) {
    const Raster fertility = fertility_of(game.state());
    for (const PlayerId player : founders.players)
        found(game, player, game[player].start, kit.capital_size);
    for (const PlayerId city_state : founders.city_states)
        found_city_state(game, city_state, kit.town_size);
    const std::vector<PlayerId> players = in_picking_order(game.state(), founders.players);
    for (int town = 1; town < kit.cities; ++town) {
        // The later towns are younger, and smaller.
        const int size = kit.town_size - (town - 1) / 2;
        for (const PlayerId player : players) add_town(game, player, size, fertility);
    }
    // Ring by ring, so that a border runs midway between two realms.
    for (int ring = 2; ring <= kit.capital_rings; ++ring) {
        for (const PlayerId player : players) {
            for (const CityId id : game.holdings(player).cities) {
                if (ring <= town_rings || game[id].at == game[player].start) claim(game, id, ring);
            }
        }
    }
    for (const PlayerId city_state : founders.city_states)
        claim(game, game.holdings(city_state).cities.front(), town_rings);
}

}  // namespace hexmarch::worldgen
