// A city's queue: working on it, finishing its items, and the orders that change it or buy.

#include "core/sim/economy/production.h"

#include "core/sim/economy/buildable.h"
#include "core/sim/economy/gifts.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/society/census.h"
#include "core/sim/society/people.h"
#include "core/sim/story/victory.h"

namespace hexmarch {
namespace {

constexpr int longest_queue = 20;

Event queue_event(const Game& game, const City& city, EventDetail detail, Item item) {
    return {.kind = EventKind::queue_changed,
            .detail = detail,
            .player = city.owner,
            .at = city.at,
            .item = item,
            .name = name_of(game.state(), city)};
}

Event obstacle_event(const Game& game, const City& city, EventDetail detail, Item item,
                     const Refusal& obstacle) {
    Event event = queue_event(game, city, detail, item);
    event.obstacle = obstacle.code;
    if (const auto* lacking = std::get_if<ResourceId>(&obstacle.first)) event.resource = *lacking;
    if (const auto* successor = std::get_if<UnitTypeId>(&obstacle.first))
        event.successor = *successor;
    if (const auto* tech = std::get_if<TechId>(&obstacle.first)) event.tech = *tech;
    if (obstacle.code == RefusalCode::at_limit) event.amount = obstacle.limit;
    return event;
}

/// Takes the first such item out of the city's queue.
void dequeue(Game& game, CityId id, Item item) {
    game.change(id, [&](City& city) { city.queue.erase(std::ranges::find(city.queue, item)); });
}

/// Replaces obsolete units in the queue with their successors. A queued successor inherits the
/// progress.
void modernize_queue(Game& game, const City& city) {
    const Ruleset& rules = game.rules();
    Set<UnitTypeId> begun;
    for (const Item item : city.queue) begun.set(item.unit, bool(item.unit));
    for (const auto& [item, work] : city.progress) begun.set(item.unit, bool(item.unit));
    for (const UnitTypeId old : begun) {
        Item next{old};
        for (std::size_t i = 0;
             i < rules.units.size() && next.unit && is_obsolete(game, city.owner, next.unit); ++i) {
            next.unit = upgrade_of(game, city.owner, next.unit);
        }
        if (!next.unit) continue;
        const bool wanted = std::ranges::any_of(
            city.queue, [&](Item item) { return item == Item{old} || item == next; });
        if (next.unit == old || !wanted || !can_build(game, city, next)) continue;
        const int work = value_at(city.progress, Item{old});
        game.change(city.id, [&](City& changed) {
            std::ranges::replace(changed.queue, Item{old}, next);
            changed.progress.erase(Item{old});
            if (work > 0) deposit(changed.progress[next], work);
        });
        Event event = queue_event(game, city, EventDetail::modernized, {old});
        event.successor = next.unit;
        event.amount = work;
        game.report(std::move(event));
    }
}

/// Updates which queued units are waiting, and reports those that have just begun to wait.
void note_waiting(Game& game, const City& city) {
    Set<UnitTypeId> waiting;
    for (const Item item : city.queue) {
        if (!item.unit || waiting.contains(item.unit)) continue;
        const Allowed<> means = has_means_for(game, city, item.unit);
        if (means) continue;
        waiting.insert(item.unit);
        if (city.waiting.contains(item.unit)) continue;
        game.report(obstacle_event(game, city, EventDetail::waits, item, means.error()));
    }
    if (waiting != city.waiting) game.set(city.id, &City::waiting, waiting);
}

/// Brings the queue up to date, so that the item in hand is one that can be built.
void review_queue(Game& game, const City& city) {
    modernize_queue(game, city);
    note_waiting(game, city);
    while (const std::optional<Item> item = item_in_hand(city)) {
        const Allowed<> able = can_build(game, city, *item);
        if (able) return;
        game.report(obstacle_event(game, city, EventDetail::dropped, *item, able.error()));
        dequeue(game, city.id, *item);
    }
}

void compensate_rivals(Game& game, BuildingId wonder, PlayerId winner) {
    const Item item{.building = wonder};
    for (const City& city : game.state().cities) {
        const int invested = value_at(city.progress, item);
        if (!city.progress.contains(item) && std::ranges::count(city.queue, item) == 0) continue;
        game.change(city.id, [&](City& rival) {
            std::erase(rival.queue, item);
            rival.progress.erase(item);
        });
        if (game.team_of(city.owner) == game.team_of(winner)) {
            game.report(queue_event(game, city, EventDetail::built_by_teammate, item));
            continue;
        }
        const auto gold = std::int64_t{invested} * game.rules().cities.wonder_refund_percent / 100;
        deposit(game, city.owner, &Player::gold, gold);
        game.report({.kind = EventKind::wonder_lost,
                     .player = city.owner,
                     .other = winner,
                     .at = city.at,
                     .amount = static_cast<int>(gold),
                     .item = item,
                     .name = name_of(game.state(), city)});
    }
}

bool is_for_sale(const Ruleset& rules, Item item) {
    if (item.unit) return rules[item.unit].for_sale || is_bought_with_faith(rules, item);
    const Building& building = rules[item.building];
    return building.for_sale && !building.wonder && !building.wins;
}

void finish(Game& game, CityId id, Item item) {
    const City& city = game[id];
    game.change(id, [&](City& maker) { maker.progress.erase(item); });
    if (item.building) return finish_building(game, id, item.building);
    levy(game, id, item.unit);
    owe_units(game, city.owner, {item.unit, city.at});
    deliver_rewards(game, city.owner);
}

}  // namespace

void advance_production(Game& game, CityId id, int production) {
    const City& city = game[id];
    review_queue(game, city);
    if (!item_in_hand(city)) return;
    const Item item = *item_in_hand(city);
    const std::int64_t offered = std::int64_t{production} + city.production;
    const int added = build_rate(game, city, item, static_cast<int>(offered));
    game.change(id, [&](City& maker) {
        maker.production = 0;
        deposit(maker.progress[item], added);
    });
    const int excess = city.progress.at(item) - item_cost(game, city, item);
    // A finished soldier waits for recruits.
    if (excess < 0 || !can_recruit(game, city, item.unit)) return;

    // Overflow carries over without this item's bonuses.
    deposit(game, id, &City::production, added > 0 ? std::min(excess, added) * offered / added : 0);
    deposit(game, id, &City::production, std::max(0, excess - added));
    dequeue(game, id, item);
    finish(game, id, item);
}

void note_waiting_units(Game& game, PlayerId player) {
    for (const CityId id : game.holdings(player).cities) note_waiting(game, game[id]);
}

void raise_free_buildings(Game& game, PlayerId player) {
    const Ruleset& rules = game.rules();
    if (rules.automatic_buildings.empty() && !rules.stats_in_use.contains(Stat::standing_building))
        return;
    for (const CityId id : game.holdings(player).cities) {
        const City& city = game[id];
        for (const BuildingId building : rules.automatic_buildings) {
            if (can_erect(game, city, building, {}))
                finish_building(game, id, building, Obtained::free);
        }
        Set<BuildingId> due;
        for_each_in_scope(game, Stat::standing_building, Situation::of(city),
                          [&](const ActiveEffect& active, bool) {
                              const Conditions& where = active.effect->where;
                              const BuildingId own = own_version(game, player, where.building);
                              if (own && holds_besides_subject(game, where, Situation::of(city)))
                                  due.insert(own);
                          });
        for (const BuildingId building : due - city.buildings - game[player].banned.buildings) {
            if (has_site_for(game, city, building))
                finish_building(game, id, building, Obtained::free);
        }
    }
}

void finish_building(Game& game, CityId id, BuildingId built, Obtained how) {
    const City& city = game[id];
    const Building& building = game.rules()[built];
    const Item item{.building = built};
    game.change(id, [&](City& maker) {
        maker.buildings.insert(built);
        maker.given.set(built, how == Obtained::free && game.rules().economy.sale_percent > 0);
        maker.progress.erase(item);
        std::erase(maker.queue, item);
    });
    game.report({.kind = building.wonder ? EventKind::wonder_built : EventKind::built,
                 .player = city.owner,
                 .at = city.at,
                 .item = item,
                 .name = name_of(game.state(), city)});
    if (building.wonder) {
        const BuildingId original = original_of(game.rules(), built);
        for (const BuildingId version : game.rules()[original].variants | Set{original})
            compensate_rivals(game, version, city.owner);
    }
    if (building.wins) declare_victory(game, {game.team_of(city.owner)}, *building.wins);
    give_gifts(game, city.owner, building.effects, id);
}

Allowed<Plan> check(const Game& game, PlayerId, const order::SetQueue& order) {
    if (std::ssize(order.items) > longest_queue)
        return refuse(RefusalCode::queue_too_long, {.limit = longest_queue});
    const City& city = game[order.city];
    Set<BuildingId> ahead;
    for (const Item item : order.items) {
        if (auto able = can_queue(game, city, item, ahead); !able) return failure(able);
        if (item.building) ahead.insert(item.building);
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::SetQueue& order, const Plan&) {
    game.set(order.city, &City::queue, order.items);
    note_waiting(game, game[order.city]);
}

Allowed<Plan> check(const Game& game, PlayerId id, const order::Buy& order) {
    const Ruleset& rules = game.rules();
    const City& city = game[order.city];
    const Player& player = game[id];
    const Item item = order.item;
    const bool faith = is_bought_with_faith(rules, item);
    if (auto able = faith ? can_raise(game, city, item.unit) : can_build(game, city, item); !able) {
        return failure(able);
    }
    if (!is_for_sale(rules, item))
        return refuse(RefusalCode::not_for_sale, {.what = entry_of(item)});
    if (item.unit && !place_for(game, {id, item.unit, city.at, 1})) {
        return refuse(RefusalCode::no_room_for_unit, {.city = city.id, .what = item.unit});
    }
    if (auto manned = can_recruit(game, city, item.unit); !manned) return failure(manned);
    const int price = purchase_price(game, city, item);
    if (!faith) {
        if (auto paid = can_pay(player, price); !paid) return failure(paid);
    } else if (player.religion.empty() || city.religion != player.religion) {
        return refuse(RefusalCode::needs_state_religion, {.what = item.unit});
    } else if (player.faith < price) {
        return refuse(RefusalCode::lacks_faith, {.amount = price, .limit = player.faith});
    }
    return Plan{.cost = price};
}

void carry_out(Game& game, PlayerId id, const order::Buy& order, const Plan& plan) {
    const bool faith = is_bought_with_faith(game.rules(), order.item);
    deposit(game, id, faith ? &Player::faith : &Player::gold, -plan.cost);
    if (item_in_hand(game[order.city]) == order.item) dequeue(game, order.city, order.item);
    finish(game, order.city, order.item);
}

}  // namespace hexmarch
