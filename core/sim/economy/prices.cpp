// What an item costs in production, gold or faith, and how fast it is built.

#include "core/sim/economy/production.h"
#include "core/sim/effects.h"

namespace hexmarch {
namespace {

void add_item_effects(Tally& tally, const Game& game, const City& city, Item item, Stat stat) {
    if (!game.rules().stats_in_use.contains(stat)) return;
    const Situation situation = Situation::of(city, item);
    const auto add_own = [&](const auto& entry) {
        add_own_effects(tally, game, entry.effects, stat, situation, entry.name);
    };
    item.unit ? add_own(game.rules()[item.unit]) : add_own(game.rules()[item.building]);
    add_effects(tally, game, stat, situation);
}

}  // namespace

int item_cost(const Ruleset& rules, Item item) {
    return item.unit ? rules[item.unit].cost : rules[item.building].cost;
}

int item_cost(const Game& game, const City& city, Item item, Breakdown* why) {
    const int base = item_cost(game.rules(), item);
    if (!why && !game.rules().stats_in_use.contains(Stat::item_cost)) return base;
    Tally tally(why, "Cost");
    tally.add(base, "{}", why ? name_of(game.state(), item) : "");
    add_item_effects(tally, game, city, item, Stat::item_cost);
    tally.at_least(std::min(base, 1), "Minimum");
    return tally.finish();
}

bool is_bought_with_faith(const Ruleset& rules, Item item) {
    return item.unit && rules[item.unit].faith_cost > 0;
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
        const int cost = item_cost(game, city, item);
        tally.add(cost, "Cost");
        tally.add(-std::min(cost, value_at(city.progress, item)), "Already built");
        tally.percent(rules.cities.buy_percent - 100, "Buying");
    }
    tally.rebase();
    add_item_effects(tally, game, city, item, faith ? Stat::faith_price : Stat::gold_price);
    tally.at_least(0, "Minimum");
    return tally.finish();
}

}  // namespace hexmarch
