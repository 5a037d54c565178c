#include "core/sim/production.h"

#include "core/model/land.h"
#include "core/sim/census.h"
#include "core/sim/effects.h"
#include "core/sim/happiness.h"
#include "core/sim/movement.h"
#include "core/sim/people.h"
#include "core/sim/resources.h"
#include "core/sim/rewards.h"
#include "core/sim/victory.h"

namespace hexmarch {
namespace {

constexpr std::size_t longest_queue = 20;

bool has_site(const Game& game, const City& city, Site site) {
    switch (site) {
        case Site::coast: return is_coastal(game.state(), city.at);
        case Site::river: return game.map().beside_river(city.at);
        case Site::holy_city: return city.holy;
        case Site::mountain:
            return std::ranges::any_of(game.grid().within(city.at, 2), [&](Tile tile) {
                return game.map().relief[tile] == Relief::mountain &&
                       game.map().owner[tile] == city.owner;
            });
    }
    return false;
}

Result<> can_raise(const Game& game, const City& city, UnitTypeId id) {
    const Ruleset& rules = game.rules();
    const UnitType& type = rules[id];
    const Player& player = game[city.owner];
    const auto supplied = [&](const UnitType& kind) {
        return !kind.resource || spare_resource(game, city.owner, kind.resource) > 0;
    };
    if (!knows(player, type.tech)) return game.refuse("{} needs {}", id, type.tech);
    if (!supplied(type)) return game.refuse("{} needs spare {}", id, type.resource);
    if (type.upgrade && knows(player, rules[type.upgrade].tech) && supplied(rules[type.upgrade])) {
        return game.refuse("{} has given way to {}", id, type.upgrade);
    }
    if (type.sails && !is_coastal(game.state(), city.at)) {
        return game.refuse("{} is not on the coast", city);
    }
    if (type.can(Ability::found_city)) {
        if (city.size < rules.cities.settler_min_size) {
            return game.refuse("{} needs a city of size {}", id, rules.cities.settler_min_size);
        }
        if (is_miserable(game, city.owner)) return refuse("the people are too unhappy to settle");
    }
    return {};
}

Result<> can_erect(const Game& game, const City& city, BuildingId id,
                   const Set<BuildingId>& ahead) {
    const Building& building = game.rules()[id];
    const Player& player = game[city.owner];
    const Set<BuildingId> standing = city.buildings | ahead;
    if (standing.contains(id)) return game.refuse("{} already has {}", city, id);
    if (!knows(player, building.tech)) return game.refuse("{} needs {}", id, building.tech);
    if (building.needs && !standing.contains(building.needs)) {
        return game.refuse("{} needs {} first", id, building.needs);
    }
    if (building.policy && !player.policies.contains(building.policy)) {
        return game.refuse("{} needs the policy {}", id, building.policy);
    }
    if (building.wonder && is_wonder_taken(game, id)) {
        return game.refuse("{} has already been built", id);
    }
    if (building.wins) return can_attempt(game, city.owner, *building.wins);
    return has_site_for(game, city, id);
}

/// Drops what can no longer be built from the head of the queue.
void prune_queue(Game& game, City& city) {
    while (!city.queue.empty() && !can_build(game, city, city.queue.front())) {
        city.queue.erase(city.queue.begin());
    }
}

void compensate_rivals(Game& game, BuildingId wonder, PlayerId winner) {
    const Item item{.building = wonder};
    for (const City& rival : game.state().cities) {
        City& city = game.edit(rival.id);
        const int invested = value_at(city.progress, item);
        if (std::erase(city.queue, item) + city.progress.erase(item) == 0) continue;
        const auto gold = std::int64_t{invested} * game.rules().cities.wonder_refund_percent / 100;
        deposit(game.edit(city.owner).gold, gold);
        game.report(
            {EventKind::wonder_lost, city.owner, winner, {}, {}, city.at, static_cast<int>(gold)},
            "{} lost the race for {} and was paid {} gold", city, wonder, gold);
    }
}

void finish(Game& game, CityId id, Item item) {
    City& city = game.edit(id);
    city.progress.erase(item);
    if (item.building) return finish_building(game, id, item.building);
    levy(game, id, item.unit);
    game.edit(city.owner).owed_units.push_back({item.unit, city.at});
    deliver_rewards(game, city.owner);
}

}  // namespace

int item_cost(const Ruleset& rules, Item item) {
    return item.unit ? rules[item.unit].cost : rules[item.building].cost;
}

bool is_bought_with_faith(const Ruleset& rules, Item item) {
    return item.unit && rules[item.unit].faith_cost > 0;
}

bool is_wonder_taken(const Game& game, BuildingId wonder) {
    return game.state().header.lost_wonders.contains(wonder) ||
           std::ranges::any_of(game.state().cities,
                               [&](const City& city) { return city.buildings.contains(wonder); });
}

Result<> has_site_for(const Game& game, const City& city, BuildingId id) {
    constexpr std::array<std::string_view, enum_values<Site>.size()> wants{
        "a city on the coast", "a city on a river", "a mountain of its own within 2 tiles",
        "a holy city"};
    const Building& building = game.rules()[id];
    for (const Site site : building.site) {
        if (!has_site(game, city, site))
            return game.refuse("{} needs {}", id, wants[index_of(site)]);
    }
    const auto right = [&](Tile tile) { return game.map().terrain[tile] == building.beside; };
    if (building.beside && std::ranges::none_of(game.grid().within(city.at, 1), right)) {
        return game.refuse("{} needs a city on or beside {}", id, building.beside);
    }
    return {};
}

Result<> can_build(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead) {
    if (item.building) return can_erect(game, city, item.building, ahead);
    const UnitType& type = game.rules()[item.unit];
    if (type.cost == 0 || type.barbarian) return game.refuse("no city builds {}", item);
    return can_raise(game, city, item.unit);
}

int build_rate(const Game& game, const City& city, Item item, int production, Breakdown* why) {
    Tally tally(why, "Production toward {}", why ? name_of(game.state(), item) : "");
    tally.add(production, "Production");
    add_effects(tally, game, Stat::build_speed, Situation::of(city, item));
    tally.at_least(0, "Minimum");
    return tally.finish();
}

int purchase_price(const Game& game, const City& city, Item item, Breakdown* why) {
    const Ruleset& rules = game.rules();
    const bool faith = is_bought_with_faith(rules, item);
    Tally tally(why, "{} to buy {}", faith ? "Faith" : "Gold",
                why ? name_of(game.state(), item) : "");
    if (faith) {
        tally.add(rules[item.unit].faith_cost, "Price");
    } else {
        const int cost = item_cost(rules, item);
        tally.add(cost, "Cost");
        tally.add(-std::min(cost, value_at(city.progress, item)), "Already built");
        tally.percent(rules.cities.buy_percent - 100, "Buying");
    }
    return tally.finish();
}

void advance_production(Game& game, CityId id, int production) {
    City& city = game.edit(id);
    prune_queue(game, city);
    if (city.queue.empty()) return;
    const Item item = city.queue.front();
    const std::int64_t offered = std::int64_t{production} + std::exchange(city.production, 0);
    const int added = build_rate(game, city, item, static_cast<int>(offered));
    int& progress = city.progress[item];
    deposit(progress, added);
    const int excess = progress - item_cost(game.rules(), item);
    // A finished soldier waits for recruits.
    if (excess < 0 || !can_recruit(game, city, item.unit)) return;

    // What is left over goes on without this item's bonuses.
    deposit(city.production, added > 0 ? std::min(excess, added) * offered / added : 0);
    deposit(city.production, std::max(0, excess - added));
    city.queue.erase(city.queue.begin());
    finish(game, id, item);
}

void finish_building(Game& game, CityId id, BuildingId built) {
    City& city = game.edit(id);
    const Building& building = game.rules()[built];
    city.buildings.insert(built);
    city.progress.erase({.building = built});
    std::erase(city.queue, Item{.building = built});
    game.refresh_effects(city.owner);
    game.report({building.wonder ? EventKind::wonder_built : EventKind::built,
                 city.owner,
                 {},
                 {},
                 {},
                 city.at,
                 built.value},
                "{} completed {}", city, built);
    if (building.wonder) compensate_rivals(game, built, city.owner);
    if (building.wins) declare_victory(game, {game.team_of(city.owner)}, *building.wins);
    give_gifts(game, city.owner, building.effects, id);
}

Result<Plan> check(const Game& game, PlayerId, const order::SetQueue& order) {
    if (order.items.size() > longest_queue) return refuse("a queue holds {} items", longest_queue);
    Set<BuildingId> ahead;
    for (const Item item : order.items) {
        if (auto able = can_build(game, game[order.city], item, ahead); !able) return failure(able);
        if (item.building) ahead.insert(item.building);
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::SetQueue& order, const Plan&) {
    game.edit(order.city).queue = order.items;
}

Result<Plan> check(const Game& game, PlayerId id, const order::Buy& order) {
    const Ruleset& rules = game.rules();
    const City& city = game[order.city];
    const Player& player = game[id];
    const Item item = order.item;
    const bool faith = is_bought_with_faith(rules, item);
    if (auto able = faith ? can_raise(game, city, item.unit) : can_build(game, city, item); !able) {
        return failure(able);
    }
    if (item.building && (rules[item.building].wonder || rules[item.building].wins)) {
        return game.refuse("{} cannot be bought", item);
    }
    if (item.unit && !free_tile_near(game, id, item.unit, city.at, 1)) {
        return game.refuse("there is no room for {} in or beside {}", item, city);
    }
    if (auto manned = can_recruit(game, city, item.unit); !manned) return failure(manned);
    const int price = purchase_price(game, city, item);
    if (!faith) {
        if (auto paid = can_pay(player, price); !paid) return failure(paid);
    } else if (player.religion.empty() || city.religion != player.religion) {
        return game.refuse("{} comes only from a city of the state religion", item);
    } else if (player.faith < price) {
        return refuse("it costs {} faith; there is {}", price, player.faith);
    }
    return Plan{.cost = price};
}

void carry_out(Game& game, PlayerId id, const order::Buy& order, const Plan& plan) {
    Player& player = game.edit(id);
    (is_bought_with_faith(game.rules(), order.item) ? player.faith : player.gold) -= plan.cost;
    std::vector<Item>& queue = game.edit(order.city).queue;
    if (!queue.empty() && queue.front() == order.item) queue.erase(queue.begin());
    finish(game, order.city, order.item);
}

}  // namespace hexmarch
