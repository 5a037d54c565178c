#include "core/sim/war/conquest.h"

#include "core/sim/economy/cities.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/recollection.h"
#include "core/sim/society/people.h"
#include "core/sim/story/annals.h"
#include "core/sim/war/occupation.h"

namespace hexmarch {
namespace {

/// The tiles that belong to it, as far as borders spread.
TileList land_of(const Game& game, const City& city) {
    TileList land = game.grid().within(city.at, game.rules().cities.claim_radius);
    land.erase(std::remove_if(land.begin(), land.end(),
                              [&](Tile tile) { return !belongs_to(game, tile, city); }),
               land.end());
    return land;
}

/// The winner has a building in its own version, if it has one.
BuildingId version_taken(const Game& game, PlayerId winner, BuildingId id) {
    const BuildingId own = game.rules()[id].wonder ? id : own_version(game, winner, id);
    return own ? own : id;
}

/// The fragile ones fall.
Set<BuildingId> buildings_taken(Game& game, const City& city, PlayerId winner) {
    Set<BuildingId> taken;
    for (const BuildingId id : city.buildings) {
        const Building& building = game.rules()[id];
        if (!building.fragile) {
            taken.insert(version_taken(game, winner, id));
        } else if (building.wonder) {
            game.change_header([&](Header& header) { header.lost_wonders.insert(id); });
        }
    }
    return taken;
}

/// What came free stays so, or handing a city to and fro would make it saleable.
Set<BuildingId> gifts_taken(const Game& game, const City& city, PlayerId winner) {
    Set<BuildingId> taken;
    for (const BuildingId id : city.given) {
        if (!game.rules()[id].fragile) taken.insert(version_taken(game, winner, id));
    }
    return taken;
}

/// The city and its religion are kept; its queue and stores are not.
City changing_hands(Game& game, const City& old, PlayerId to, const TileList& land) {
    const PlayerId founder = old.taken_from ? old.taken_from : old.owner;
    return {
        .id = old.id,
        .name = old.name,
        .owner = to,
        .at = old.at,
        .size = old.size,
        .capital_of = old.capital_of,
        .buildings = buildings_taken(game, old, to),
        .tiles_claimed = old.tiles_claimed,
        .religion = old.religion,
        .holy = old.holy,
        .people = old.people,
        .taken_from = founder == to ? PlayerId() : founder,
        .attacked = true,
        .draws = old.draws,
        .land = {land.begin(), land.end()},
        .given = gifts_taken(game, old, to),
    };
}

int raze_speed(const Game& game, PlayerId player) {
    return std::max(1, with_effects(1, game, Stat::raze_speed, {player}));
}

void destroy_city(Game& game, CityId id) {
    const City city = game[id];
    const TileList land = land_of(game, city);
    for (const BuildingId building : city.buildings) {
        if (!game.rules()[building].wonder) continue;
        game.change_header([&](Header& header) { header.lost_wonders.insert(building); });
    }
    game.report({.kind = EventKind::city_razed,
                 .player = city.owner,
                 .other = city.taken_from,
                 .at = city.at,
                 .name = name_of(game.state(), city)});
    game.remove_city(id);
    for (const Tile tile : land) {
        // A file may hold a conquered city without a record of what came with it.
        const bool own =
            city.land.empty() || tile == city.at || std::ranges::count(city.land, tile) > 0;
        if (own) game.set_owner(tile, {});
    }
    for (const UnitId unit : {game.at(city.at).military, game.at(city.at).civilian}) {
        if (unit && game.type_of(game[unit]).sails) displace(game, unit);
    }
}

}  // namespace

int plunder_of(const Game& game, const City& city) {
    return static_cast<int>(std::int64_t{game[city.owner].gold} * city.size /
                            population(game, city.owner));
}

void sack_city(Game& game, CityId id, PlayerId by) {
    const City& city = game[id];
    const int gold = plunder_of(game, city);
    deposit(game, city.owner, &Player::gold, -gold);
    game.set(id, &City::safe_until, game.turn() + game.rules().barbarians.sack_truce);
    count_sack(game, city);
    const auto& camps = game.state().camps;
    const auto nearest = std::ranges::min_element(
        camps, {}, [&](const Camp& camp) { return game.grid().distance(camp.at, city.at); });
    if (game.kind_of(by).realm) {
        deposit(game, by, &Player::gold, gold);
    } else if (nearest != camps.end()) {
        deposit(game, nearest->id, &Camp::bounty, gold);
    }
    game.report({.kind = EventKind::city_sacked,
                 .player = by,
                 .other = city.owner,
                 .at = city.at,
                 .amount = gold,
                 .name = name_of(game.state(), city)});
}

void capture_city(Game& game, CityId id, UnitId by) {
    const CityRules& rules = game.rules().cities;
    const PlayerId winner = game[by].owner;
    const City old = game[id];
    const TileList land = land_of(game, old);
    const int gold = rules.capture_gold_per_size * old.size;
    game.report({.kind = EventKind::city_captured,
                 .player = winner,
                 .other = old.owner,
                 .unit = by,
                 .at = old.at,
                 .amount = gold,
                 .name = name_of(game.state(), old)});
    deposit(game, winner, &Player::gold, gold);
    note_deed(game, game.team_of(old.owner), winner, Deed::took_city);
    learn_from_conquest(game, winner, old.owner, old.size);
    if (const UnitId garrison = game.at(old.at).military) {
        game.report({.kind = EventKind::unit_lost,
                     .detail = EventDetail::fell_with_city,
                     .player = old.owner,
                     .other = winner,
                     .unit = garrison,
                     .at = old.at});
        count_kill(game, winner, old.owner);
        game.remove_unit(garrison);
    }

    City taken = changing_hands(game, old, winner, land);
    taken.hp = std::max(1, city_health * rules.capture_health_percent / 100);
    taken.size = std::max(1, old.size * rules.capture_size_percent / 100);
    resize_city(taken, taken.size);
    game.change(id, [&](City& city) { city = std::move(taken); });
    for (const Tile tile : land) game.set_owner(tile, winner);
    exert(game, by, all_moves);
    advance(game, by, old.at);
    occupy_city(game, id);
}

void cede_city(Game& game, CityId id, PlayerId to) {
    const City old = game[id];
    const TileList land = land_of(game, old);
    game.report({.kind = EventKind::handed_over,
                 .player = old.owner,
                 .other = to,
                 .at = old.at,
                 .name = name_of(game.state(), old)});
    City given = changing_hands(game, old, to, land);
    given.hp = old.hp;
    given.food = old.food;
    if (game.team_of(to) == game.team_of(old.owner)) given.taken_from = old.taken_from;
    game.change(id, [&](City& city) { city = std::move(given); });
    for (const Tile tile : land) game.set_owner(tile, to);
    const Occupants inside = game.at(old.at);
    for (const UnitId unit : {inside.military, inside.civilian}) make_way(game, unit);
}

void raze_cities(Game& game, PlayerId player) {
    for (const CityId id : std::vector(game.holdings(player).cities)) {
        if (game[id].holy) game.set(id, &City::razing, false);
        if (!game[id].razing) continue;
        if (const int speed = raze_speed(game, player); game[id].size > speed) {
            game.change(id, [&](City& city) { resize_city(city, city.size - speed); });
        } else {
            destroy_city(game, id);
        }
    }
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Raze& order) {
    const City& city = game[order.city];
    if (order.stop) {
        if (!city.razing) return refuse(RefusalCode::not_razing, {.city = city.id});
        return {};
    }
    if (!city.taken_from) return refuse(RefusalCode::not_conquered);
    if (city.capital_of) return refuse(RefusalCode::was_capital, {.city = city.id});
    if (city.holy) return refuse(RefusalCode::holy_city, {.city = city.id});
    return Plan{.turns = 1 + (city.size - 1) / raze_speed(game, city.owner)};
}

void carry_out(Game& game, PlayerId, const order::Raze& order, const Plan&) {
    game.set(order.city, &City::razing, !order.stop);
}

}  // namespace hexmarch
