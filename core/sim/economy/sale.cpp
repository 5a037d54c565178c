#include "core/sim/economy/sale.h"

#include "core/model/naming.h"
#include "core/sim/economy/resources.h"
#include "core/sim/requirements.h"

namespace hexmarch {
namespace {

/// Nothing is sold that would come back for nothing, or give its gifts again.
bool can_be_sold(const Game& game, PlayerId player, BuildingId id) {
    const Building& building = game.rules()[id];
    const auto brings_it_back = [&](const ActiveEffect& active) {
        return own_version(game, player, active.effect->where.building) == id;
    };
    return game.rules().economy.sale_percent > 0 && building.upkeep > 0 && building.for_sale &&
           !building.wonder && !building.wins && !building.automatic &&
           std::ranges::none_of(building.effects, is_gift, &Effect::stat) &&
           std::ranges::none_of(game.holdings(player).effects[Stat::standing_building],
                                brings_it_back);
}

}  // namespace

int sale_price(const Game& game, BuildingId id, Breakdown* why) {
    const Building& building = game.rules()[id];
    Tally tally(why, "Gold for selling {}", building.name);
    tally.add(building.cost, "Cost");
    tally.percent(game.rules().economy.sale_percent - 100, "Selling");
    return tally.finish();
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::SellBuilding& order) {
    const City& city = game[order.city];
    const Refusal about{.city = city.id, .what = order.building};
    if (!(city.buildings - city.given).contains(order.building) ||
        !can_be_sold(game, player, order.building)) {
        return refuse(RefusalCode::cannot_sell, about);
    }
    for (const BuildingId other : city.buildings) {
        const BuildingId needed = game.rules()[other].needs;
        if (needed && has_like(game.rules(), {order.building}, needed)) {
            return refuse(RefusalCode::comes_after, {.what = other, .first = order.building});
        }
    }
    if (city.has_sold) return refuse(RefusalCode::has_sold, about);
    if (city.hp < city_health) return refuse(RefusalCode::city_damaged, about);
    return {};
}

void carry_out(Game& game, PlayerId player, const order::SellBuilding& order, const Plan&) {
    const int gold = sale_price(game, order.building);
    deposit(game, player, &Player::gold, gold);
    game.change(order.city, [&](City& city) {
        city.buildings.erase(order.building);
        city.has_sold = true;
    });
    const City& city = game[order.city];
    game.report({.kind = EventKind::building_sold,
                 .player = player,
                 .at = city.at,
                 .amount = gold,
                 .item = {.building = order.building},
                 .name = name_of(game.state(), city)});
}

}  // namespace hexmarch
