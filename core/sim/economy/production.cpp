#include "core/sim/economy/production.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/placement.h"
#include "core/sim/society/census.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/people.h"
#include "core/sim/story/victory.h"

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

bool is_supplied(const Game& game, PlayerId player, const UnitType& type) {
    return !type.resource || spare_resource(game, player, type.resource) > 0;
}

bool is_obsolete(const Game& game, PlayerId player, UnitTypeId id) {
    const UnitTypeId next = game.rules()[id].upgrade;
    return next && knows(game[player], game.rules()[next].tech) &&
           is_supplied(game, player, game.rules()[next]);
}

/// Checks the unit's requirements that a city may lack only for a while. A queued unit waits for
/// them.
Result<> has_means_for(const Game& game, const City& city, UnitTypeId id) {
    const Ruleset& rules = game.rules();
    const UnitType& type = rules[id];
    if (!is_supplied(game, city.owner, type)) {
        return game.refuse("{} needs spare {}", id, type.resource);
    }
    if (type.can(Ability::found_city)) {
        if (city.size < rules.cities.settler_min_size) {
            return game.refuse("{} needs a city of size {}", id, rules.cities.settler_min_size);
        }
        if (is_miserable(game, city.owner)) return refuse("the people are too unhappy to settle");
    }
    return {};
}

Result<> can_raise(const Game& game, const City& city, UnitTypeId id) {
    const UnitType& type = game.rules()[id];
    if (!knows(game[city.owner], type.tech)) return game.refuse("{} needs {}", id, type.tech);
    if (is_obsolete(game, city.owner, id)) {
        return game.refuse("{} has given way to {}", id, type.upgrade);
    }
    if (type.sails && !is_coastal(game.state(), city.at)) {
        return game.refuse("{} is not on the coast", city);
    }
    return has_means_for(game, city, id);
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

template <class... Args>
void tell_of_queue(const Game& game, const City& city, Sentence<Args...> sentence,
                   const Args&... args) {
    game.report({.kind = EventKind::queue_changed, .player = city.owner, .at = city.at}, sentence,
                args...);
}

/// Replaces obsolete units in the queue with their successors. A queued successor inherits the
/// progress.
void modernize_queue(Game& game, City& city) {
    const Ruleset& rules = game.rules();
    Set<UnitTypeId> begun;
    for (const Item item : city.queue) begun.set(item.unit, bool(item.unit));
    for (const auto& [item, work] : city.progress) begun.set(item.unit, bool(item.unit));
    for (const UnitTypeId old : begun) {
        Item next{old};
        for (std::size_t i = 0; i < rules.units.size() && is_obsolete(game, city.owner, next.unit);
             ++i) {
            next.unit = rules[next.unit].upgrade;
        }
        const bool wanted = std::ranges::any_of(
            city.queue, [&](Item item) { return item == Item{old} || item == next; });
        if (next.unit == old || !wanted || !can_build(game, city, next)) continue;
        std::ranges::replace(city.queue, Item{old}, next);
        const int work = value_at(city.progress, Item{old});
        city.progress.erase(Item{old});
        if (work > 0) deposit(city.progress[next], work);
        tell_of_queue(game, city, "In {}, {} has given way to {}, which keeps its {} production",
                      city, old, next, work);
    }
}

/// Updates which queued units are waiting, and reports those that have just begun to wait.
void note_waiting(Game& game, City& city) {
    const Set<UnitTypeId> before = std::exchange(city.waiting, {});
    for (const Item item : city.queue) {
        if (!item.unit || city.waiting.contains(item.unit)) continue;
        const Result<> means = has_means_for(game, city, item.unit);
        if (means) continue;
        city.waiting.insert(item.unit);
        if (before.contains(item.unit)) continue;
        tell_of_queue(game, city, "In {}, {} waits: {}", city, item, means.error().cause);
    }
}

/// Brings the queue up to date, so that the item in hand is one that can be built.
void review_queue(Game& game, City& city) {
    modernize_queue(game, city);
    note_waiting(game, city);
    while (const std::optional<Item> item = item_in_hand(city)) {
        const Result<> able = can_build(game, city, *item);
        if (able) return;
        tell_of_queue(game, city, "{} dropped {}: {}", city, *item, able.error().cause);
        city.queue.erase(std::ranges::find(city.queue, *item));
    }
}

void compensate_rivals(Game& game, BuildingId wonder, PlayerId winner) {
    const Item item{.building = wonder};
    for (const City& rival : game.state().cities) {
        City& city = game.edit(rival.id);
        const int invested = value_at(city.progress, item);
        if (std::erase(city.queue, item) + city.progress.erase(item) == 0) continue;
        if (game.team_of(city.owner) == game.team_of(winner)) {
            tell_of_queue(game, city, "{} dropped {}, which now stands elsewhere", city, wonder);
            continue;
        }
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

Result<> can_queue(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead) {
    const bool stays =
        item.unit && std::ranges::count(city.queue, item) > 0 &&
        (!has_means_for(game, city, item.unit) || is_obsolete(game, city.owner, item.unit));
    return stays ? Result<>() : can_build(game, city, item, ahead);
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
    review_queue(game, city);
    if (!item_in_hand(city)) return;
    const Item item = *item_in_hand(city);
    const std::int64_t offered = std::int64_t{production} + std::exchange(city.production, 0);
    const int added = build_rate(game, city, item, static_cast<int>(offered));
    int& progress = city.progress[item];
    deposit(progress, added);
    const int excess = progress - item_cost(game.rules(), item);
    // A finished soldier waits for recruits.
    if (excess < 0 || !can_recruit(game, city, item.unit)) return;

    // Overflow carries over without this item's bonuses.
    deposit(city.production, added > 0 ? std::min(excess, added) * offered / added : 0);
    deposit(city.production, std::max(0, excess - added));
    city.queue.erase(std::ranges::find(city.queue, item));
    finish(game, id, item);
}

void note_waiting_units(Game& game, PlayerId player) {
    for (const CityId id : game.holdings(player).cities) note_waiting(game, game.edit(id));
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
    const City& city = game[order.city];
    Set<BuildingId> ahead;
    for (const Item item : order.items) {
        if (auto able = can_queue(game, city, item, ahead); !able) return failure(able);
        if (item.building) ahead.insert(item.building);
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::SetQueue& order, const Plan&) {
    game.edit(order.city).queue = order.items;
    note_waiting(game, game.edit(order.city));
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
    if (item.unit && !place_for(game, {id, item.unit, city.at, 1})) {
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
    if (item_in_hand(game[order.city]) == order.item) {
        queue.erase(std::ranges::find(queue, order.item));
    }
    finish(game, order.city, order.item);
}

}  // namespace hexmarch
