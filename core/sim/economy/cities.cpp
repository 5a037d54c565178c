#include "core/sim/economy/cities.h"

#include "core/model/land.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/units.h"
#include "core/sim/society/census.h"
#include "core/sim/society/people.h"

namespace hexmarch {
namespace {

bool is_raising_settlers(const Game& game, const City& city) {
    const UnitTypeId unit = item_in_hand(city).value_or(Item()).unit;
    return unit && game.rules()[unit].can(Ability::found_city);
}

}  // namespace

int population(const Game& game, PlayerId player) {
    int total = 0;
    for (const CityId id : game.holdings(player).cities) total += game[id].size;
    return total;
}

Tile crowding_city(const Game& game, const Knowledge& known, Tile site) {
    for (const Tile tile : game.grid().within(site, game.rules().cities.min_distance - 1)) {
        if (known.city_owner(tile)) return tile;
    }
    return {};
}

CityId establish_city(Game& game, PlayerId player, Tile site) {
    Ground ground = game.map().ground(site);
    if (ground.feature && game.rules()[ground.feature].cleared_with) ground.feature = {};
    ground.improvement = ground.project = {};
    ground.owner = player;
    game.set_ground(site, well_formed(game.rules(), ground));
    for (const Tile tile : game.grid().neighbours(site)) {
        if (game.map().exists(tile) && !game.map().owner[tile]) game.set_owner(tile, player);
    }
    const CityId id = game.add_city({.name = unused_city_name(game.state(), player),
                                     .owner = player,
                                     .at = site,
                                     .religion = game[player].religion});
    name_capitals(game, player);
    return id;
}

int food_to_grow(const Game& game, const City& city, Breakdown* why) {
    Tally tally(why, "Food to grow");
    tally.add(game.rules().costs.growth[city.size - 1], "From size {}", city.size);
    return tally.finish();
}

int food_surplus(const Game& game, const City& city, const Citizens& citizens, int happiness,
                 Breakdown* why) {
    const Ruleset& rules = game.rules();
    Tally tally(why, "Food surplus");
    tally.add_part(
        [&](Breakdown* row) { return city_yield(game, city, citizens, Yield::food, row); });
    tally.add(-city.size * rules.cities.food_per_citizen, "Eaten");
    if (tally.so_far() <= 0) return tally.finish();

    if (city.razing) {
        tally.add(-tally.so_far(), "Being razed");
    } else if (is_raising_settlers(game, city)) {
        tally.add(-tally.so_far(), "Goes with the settlers");
    } else if (happiness <= -rules.happiness.misery) {
        tally.add(-tally.so_far(), "Miserable empire");
    } else {
        add_effects(tally, game, Stat::growth, Situation::of(city));
        // People who have not been counted yet are of normal health.
        if (has_people(game) && !city.people.empty()) {
            const int health = mean_health(city.people);
            tally.percent((health - rules.people.normal_health) * rules.people.growth_per_health,
                          "Health {}:", health);
        }
        if (happiness < 0) tally.percent(-rules.cities.unhappy_growth_penalty, "Unhappy empire");
    }
    return tally.finish();
}

void grow_city(Game& game, CityId id, int surplus) {
    const City& city = game[id];
    const bool famine = city.food + surplus < 0;
    deposit(game, id, &City::food, surplus);
    const int needed = food_to_grow(game, city);
    if (famine && city.size > 1) {
        game.set(id, &City::size, city.size - 1);
        game.report({.kind = EventKind::city_starved,
                     .player = city.owner,
                     .at = city.at,
                     .amount = city.size,
                     .name = name_of(game.state(), city)});
    } else if (surplus > 0 && city.food >= needed && city.size < max_city_size) {
        const int kept =
            std::clamp(with_effects(0, game, Stat::food_kept, Situation::of(city)), 0, 90);
        deposit(game, id, &City::food, std::int64_t{needed} * kept / 100 - needed);
        game.set(id, &City::size, city.size + 1);
        game.report({.kind = EventKind::city_grew,
                     .player = city.owner,
                     .at = city.at,
                     .amount = city.size,
                     .name = name_of(game.state(), city)});
    }
}

void name_capitals(Game& game, PlayerId) {
    Set<PlayerId> seated;
    for (const City& city : game.state().cities) seated.insert(city.capital_of);
    for (const City& city : game.state().cities) {
        if (seated.contains(city.owner) || city.capital_of || city.taken_from) continue;
        seated.insert(city.owner);
        game.set(city.id, &City::capital_of, city.owner);
    }
}

void ready_cities(Game& game, PlayerId player) {
    for (const CityId id : game.holdings(player).cities) {
        game.change(id, [](City& city) { city.attacked = city.decided = city.has_sold = false; });
    }
}

void mend_walls(Game& game, PlayerId player) {
    for (const CityId id : game.holdings(player).cities) {
        game.set(id, &City::hp,
                 std::min(city_health, game[id].hp + game.rules().healing.city_walls));
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::FoundCity& order) {
    const Unit& unit = game[order.unit];
    if (!game.type_of(unit).can(Ability::found_city)) {
        return refuse(RefusalCode::cannot_found, {.unit = unit.id});
    }
    if (auto able = can_act(game, unit); !able) return failure(able);
    const Ground ground = game.map().ground(unit.at);
    if (!is_habitable(game.rules(), ground)) return refuse(RefusalCode::not_dry_land);
    if (ground.owner && ground.owner != player) {
        return refuse(RefusalCode::foreign_land, {.player = ground.owner});
    }
    const Knowledge known(game, player);
    if (const Tile other = crowding_city(game, known, unit.at)) {
        return refuse(RefusalCode::city_too_close, {.name = known.look_at(other).city_name});
    }
    return Plan{.turns = 1};
}

void carry_out(Game& game, PlayerId player, const order::FoundCity& order, const Plan&) {
    const Tile site = game[order.unit].at;
    if (const Tile hidden = crowding_city(game, Knowledge::total(game), site)) {
        // An unseen city is too close, so reveal it instead of founding one.
        game.reveal(game.team_of(player), hidden);
        return;
    }
    const CityId id = establish_city(game, player, site);
    if (!order.name.empty()) game.set(id, &City::name, order.name);
    game.remove_unit(order.unit);
    game.report({.kind = EventKind::city_founded,
                 .player = player,
                 .at = site,
                 .name = name_of(game.state(), game[id])});
    raise_free_buildings(game, player);
    take_census(game, player);
    deliver_rewards(game, player);
}

}  // namespace hexmarch
