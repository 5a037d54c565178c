#include "core/sim/map/borders.h"

#include "core/sim/economy/resources.h"
#include "core/sim/economy/yields.h"
#include "core/sim/effects.h"

namespace hexmarch {
namespace {

bool touches_land_of(const Game& game, Tile tile, PlayerId player) {
    return std::ranges::any_of(game.grid().neighbours(tile),
                               [&](Tile near) { return near && game.map().owner[near] == player; });
}

void claim(Game& game, CityId id, Tile tile) {
    game.change(id, [&](City& city) {
        city.tiles_claimed =
            std::min<int>(city.tiles_claimed + 1, field_info<&City::tiles_claimed>.max);
        if (!city.land.empty() && std::ranges::count(city.land, tile) == 0)
            city.land.push_back(tile);
    });
    game.set_owner(tile, game[id].owner);
}

}  // namespace

bool is_claimable(const Game& game, Tile tile, PlayerId player) {
    return game.map().exists(tile) && !game.map().owner[tile] &&
           touches_land_of(game, tile, player);
}

bool belongs_to(const Game& game, Tile tile, const City& city) {
    if (game.map().owner[tile] != city.owner) return false;
    if (const CityId steward = game.caches().stewards[tile.index()]) return steward == city.id;
    const int distance = game.grid().distance(tile, city.at);
    bool older = true;
    return std::ranges::none_of(game.holdings(city.owner).cities, [&](CityId other) {
        older = older && other != city.id;
        return game.grid().distance(tile, game[other].at) < distance + (older ? 1 : 0);
    });
}

int border_cost(const Game& game, const City& city, Breakdown* why) {
    Tally tally(why, "Culture for the next tile");
    tally.add(game.rules().costs.borders[city.tiles_claimed], "Tile {}", city.tiles_claimed + 1);
    add_effects(tally, game, Stat::tile_cost, Situation::of(city));
    tally.at_least(1, "Minimum");
    return tally.finish();
}

int tile_price(const Game& game, const City& city, Breakdown* why) {
    Tally tally(why, "Gold for a tile");
    tally.add_part([&](Breakdown* row) { return border_cost(game, city, row); });
    tally.percent(game.rules().cities.tile_gold_percent - 100, "Buying");
    tally.rebase();
    add_effects(tally, game, Stat::tile_price, Situation::of(city));
    tally.at_least(0, "Minimum");
    return tally.finish();
}

Tile next_border_tile(const Game& game, const City& city) {
    constexpr int per_step = 3;
    Tile best;
    int best_worth = std::numeric_limits<int>::min();
    for (const Tile tile : game.grid().within(city.at, game.rules().cities.claim_radius)) {
        if (!is_claimable(game, tile, city.owner)) continue;
        const Yields yields =
            natural_yields(game.rules(), game.map().ground(tile), &game[city.owner]);
        const ResourceId resource = game.map().resource[tile];
        const bool prize = resource && knows(game[city.owner], game.rules()[resource].revealed_by);
        const int worth = yields.food + yields.production + yields.gold + (prize ? per_step : 0) -
                          per_step * game.grid().distance(city.at, tile);
        if (worth > best_worth) std::tie(best, best_worth) = std::pair(tile, worth);
    }
    return best;
}

void grow_borders(Game& game, CityId id, int culture) {
    const City& city = game[id];
    deposit(game, id, &City::culture, culture);
    const int cost = border_cost(game, city);
    if (city.culture < cost) return;
    if (const Tile tile = next_border_tile(game, city)) {
        deposit(game, id, &City::culture, -cost);
        claim(game, id, tile);
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::BuyTile& order) {
    const City& city = game[order.city];
    if (game.grid().distance(city.at, order.tile) > game.rules().cities.work_radius) {
        return refuse(RefusalCode::tile_too_far, {.city = city.id, .tile = order.tile});
    }
    if (!is_claimable(game, order.tile, player)) {
        return refuse(RefusalCode::tile_not_free, {.tile = order.tile});
    }
    const int price = tile_price(game, city);
    if (auto paid = can_pay(game[player], price); !paid) return failure(paid);
    return Plan{.cost = price};
}

void carry_out(Game& game, PlayerId player, const order::BuyTile& order, const Plan& plan) {
    deposit(game, player, &Player::gold, -plan.cost);
    claim(game, order.city, order.tile);
}

}  // namespace hexmarch
