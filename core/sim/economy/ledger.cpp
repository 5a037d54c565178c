#include "core/sim/economy/ledger.h"

#include "core/base/text.h"
#include "core/sim/diplomacy/deals.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/connections.h"
#include "core/sim/society/happiness.h"

namespace hexmarch {
namespace {

int connection_gold(const Game& game, PlayerId player, Breakdown* why) {
    Tally tally(why, "Roads to the capital");
    for (const CityId id : connected_cities(game, player)) {
        tally.add(game[id].size * game.rules().economy.connection_percent / 100, "{}",
                  why ? name_of(game.state(), game[id]) : "");
    }
    if (tally.so_far() > 0) add_effects(tally, game, Stat::connection_gold, {player});
    return tally.finish();
}

int building_upkeep(const Game& game, PlayerId player, Breakdown* why) {
    Tally tally(why, "Building upkeep");
    if (!why && !game.holdings(player).effects.has_for_cities(Stat::building_upkeep)) {
        tally.add(-game.holdings(player).building_upkeep, "");
        return tally.finish();
    }
    for (const CityId id : game.holdings(player).cities) {
        int upkeep = 0;
        for (const BuildingId building : game[id].buildings)
            upkeep += game.rules()[building].upkeep;
        upkeep =
            std::max(0, with_effects(upkeep, game, Stat::building_upkeep, Situation::of(game[id])));
        tally.add(-upkeep, "{}", why ? name_of(game.state(), game[id]) : "");
    }
    return tally.finish();
}

int upkeep_in_hundredths(const Game& game, const Unit& unit) {
    Tally tally(nullptr, "");
    tally.add(100 * game.type_of(unit).upkeep, "");
    add_effects(tally, game, Stat::upkeep, Situation::of(unit), 100);
    return std::max(0, tally.finish());
}

int road_upkeep(const Game& game, PlayerId player, Breakdown* why) {
    const std::int64_t upkeep =
        std::int64_t{game.holdings(player).roads} * game.rules()[game.rules().road].upkeep;
    Tally tally(why, "Road upkeep");
    tally.add(-upkeep, "Roads");
    if (upkeep > 0) add_effects(tally, game, Stat::road_upkeep, {player}, -1);
    tally.at_most(0, "Minimum");
    return tally.finish();
}

int unit_upkeep(const Game& game, PlayerId player, Breakdown* why) {
    const Holdings& held = game.holdings(player);
    std::int64_t upkeep = 0;
    for (const UnitId id : held.units) upkeep += upkeep_in_hundredths(game, game[id]);
    upkeep /= 100;
    Tally tally(why, "Unit upkeep");
    tally.add(-upkeep, "Units");
    if (held.cities.empty()) {
        tally.add(upkeep, "Living off the land");
    } else {
        tally.add(std::min<std::int64_t>(upkeep, game.rules().economy.free_units), "Free support");
    }
    if (tally.so_far() < 0) add_effects(tally, game, Stat::unit_upkeep, {player}, -1);
    tally.at_most(0, "Minimum");
    return tally.finish();
}

void add_upkeep(Tally& tally, const Game& game, PlayerId player) {
    tally.add_part([&](Breakdown* row) { return building_upkeep(game, player, row); });
    tally.add_part([&](Breakdown* row) { return unit_upkeep(game, player, row); });
    tally.add_part([&](Breakdown* row) { return road_upkeep(game, player, row); });
}

void add_dealings(Tally& tally, const Game& game, PlayerId player) {
    tally.add_part([&](Breakdown* row) { return connection_gold(game, player, row); });
    add_upkeep(tally, game, player);
    for (const Deal& deal : game.state().deals) {
        if (deal.to != player && deal.from != player) continue;
        const bool paid = deal.to == player;
        tally.add(paid ? deal.gold_per_turn : -deal.gold_per_turn, "Deal with {}",
                  tally.explains() ? name_of(game.state(), paid ? deal.from : deal.to) : "");
    }
}

}  // namespace

CityAccount account_of(const Game& game, const City& city, int happiness) {
    CityAccount account{city.id, assign_citizens(game, city)};
    account.yields = city_yields(game, city, account.citizens);
    account.food_surplus = food_surplus(game, city, account.citizens, happiness);
    return account;
}

Ledger draw_up_ledger(const Game& game, PlayerId player) {
    Ledger ledger{player, happiness(game, player)};
    ledger.cities.reserve(game.holdings(player).cities.size());
    for (const CityId id : game.holdings(player).cities)
        ledger.cities.push_back(account_of(game, game[id], ledger.happiness));
    return ledger;
}

int income(const Game& game, const Ledger& ledger, Yield yield, Breakdown* why) {
    Tally tally(why, "{} per turn", why ? humanize(key_of(yield)) : "");
    for (const CityAccount& account : ledger.cities) {
        tally.add_part([&](Breakdown* row) {
            if (row) {
                city_yield(game, game[account.city], account.citizens, yield, row);
                row->label = name_of(game.state(), game[account.city]);
            }
            return account.yields[yield];
        });
    }
    add_effects(tally, game, city_stat(yield), {ledger.player});
    if (yield == Yield::gold) {
        add_dealings(tally, game, ledger.player);
    } else {
        tally.at_least(0, "Minimum");
    }
    if (yield == Yield::science && game.rules().economy.debt_costs_science) {
        const std::int64_t left =
            std::int64_t{game[ledger.player].gold} + income(game, ledger, Yield::gold);
        tally.add(std::clamp<std::int64_t>(left, -tally.so_far(), 0),
                  "Gold that the treasury lacks");
    }
    return tally.finish();
}

bool earns_gold(const Game& game, PlayerId player, std::int64_t least) {
    // No city yields less than nothing, so the income from some of them is a lower bound.
    const std::vector<CityId>& cities = game.holdings(player).cities;
    Ledger partial{player};
    for (auto next = cities.begin();;) {
        std::int64_t lacking = least - income(game, partial, Yield::gold);
        if (lacking <= 0 || next == cities.end()) return lacking <= 0;
        for (; lacking > 0 && next != cities.end(); ++next) {
            const City& city = game[*next];
            const int gold = city_yield(game, city, assign_citizens(game, city), Yield::gold);
            partial.cities.push_back({.city = city.id, .yields = {.gold = gold}});
            lacking -= gold;
        }
    }
}

int total_upkeep(const Game& game, PlayerId player) {
    Tally tally(nullptr, "");
    add_upkeep(tally, game, player);
    return -tally.finish();
}

std::int64_t gold_before_deals(const Game& game, const Ledger& ledger) {
    std::int64_t gold = income(game, ledger, Yield::gold);
    for (const Deal& deal : game.state().deals) {
        if (deal.to == ledger.player) gold -= deal.gold_per_turn;
        if (deal.from == ledger.player) gold += deal.gold_per_turn;
    }
    return gold;
}

void collect_gold(Game& game, const Ledger& ledger) {
    const PlayerId player = ledger.player;
    const std::int64_t net = gold_before_deals(game, ledger) + collect_instalments(game, player);
    const bool broke = game[player].gold + net < 0;
    deposit(game, player, &Player::gold, net);
    pay_instalments(game, player);
    if (!broke || unit_upkeep(game, player, nullptr) >= 0) return;
    const UnitId dearest = std::ranges::max(game.holdings(player).units, {}, [&](UnitId id) {
        return std::pair(game.type_of(game[id]).upkeep, id);
    });
    game.report(
        {.kind = EventKind::bankrupt, .player = player, .unit = dearest, .at = game[dearest].at});
    game.remove_unit(dearest);
}

}  // namespace hexmarch
