// The improvements, buildings and treasury of a later start. Every figure comes from the game's
// own rules, so the realm is in balance under any ruleset.

#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/ledger.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/work.h"
#include "core/sim/society/happiness.h"
#include "core/worldgen/realms.h"

namespace hexmarch::worldgen {
namespace {

constexpr int wanted_surplus = 3;
/// A city must be able to feed this many more than it has, so that growing does not starve it.
constexpr int spare_mouths = 3;
constexpr int wanted_income = 2;
/// The treasury of a realm that still runs at a loss covers it for this many turns.
constexpr int turns_of_reserve = 40;

int gold_income(const Game& game, PlayerId player) {
    return income(game, draw_up_ledger(game, player), Yield::gold);
}

int surplus_with(const Game& game, City city, int more) {
    city.size += more;
    return food_surplus(game, city, assign_citizens(game, city), 0);
}

void harvest_resources(Game& game, const City& city) {
    for (const Tile tile : workable_tiles(game, city)) {
        const Ground ground = game.map().ground(tile);
        if (!ground.resource || ground.improvement) continue;
        const Resource& resource = game.rules()[ground.resource];
        if (resource.improvement && knows(game[city.owner], resource.revealed_by) &&
            can_improve(game, city.owner, tile, ground, resource.improvement)) {
            game.set_ground(tile, improved(game.rules(), ground, resource.improvement));
        }
    }
}

/// Builds the improvement that gives the most of a yield on one of the city's bare tiles, sparing
/// woods where it can. False if none would add any.
bool improve_for(Game& game, const City& city, Yield yield) {
    const Ruleset& rules = game.rules();
    std::tuple best(0, false, 0);
    std::pair<Tile, Ground> choice;
    for (const Tile tile : workable_tiles(game, city)) {
        const Ground bare = game.map().ground(tile);
        if (bare.improvement || bare.resource) continue;
        for (const ImprovementId id : rules.improvements.ids()) {
            if (rules[id].yields[yield] <= 0 || !rules[id].buildable ||
                !can_improve(game, city.owner, tile, bare, id))
                continue;
            const Ground ground = improved(rules, bare, id);
            const Yields after = natural_yields(rules, ground);
            const std::tuple merit(after[yield], ground.feature == bare.feature, after.food);
            if (after[yield] > natural_yields(rules, bare)[yield] && merit > best) {
                best = merit;
                choice = {tile, ground};
            }
        }
    }
    if (choice.first) game.set_ground(choice.first, choice.second);
    return static_cast<bool>(choice.first);
}

/// Builds farms until the city has the food it needs. If the land cannot give that much, the city
/// shrinks.
void feed(Game& game, CityId id) {
    const City& city = game[id];
    const auto at_risk = [&] { return surplus_with(game, city, spare_mouths) < 0; };
    while (at_risk() || surplus_with(game, city, 0) < wanted_surplus) {
        if (!improve_for(game, city, Yield::food)) break;
    }
    while (city.size > 1 && at_risk()) game.set(id, &City::size, city.size - 1);
    // Stored food gets the city through a raid, but give none if it could then grow to a size it
    // cannot feed.
    game.set(id, &City::food, at_risk() ? 0 : food_to_grow(game, city) / 3);
}

/// Buildings that give gold or happiness come first, then the cheapest.
std::vector<BuildingId> buildings_in_order(const Ruleset& rules) {
    std::vector<BuildingId> ids;
    std::ranges::copy_if(rules.buildings.ids(), std::back_inserter(ids),
                         [&](BuildingId id) { return !rules[id].wonder && !rules[id].wins; });
    std::ranges::sort(ids, {}, [&](BuildingId id) {
        const auto gives = [&](Stat stat) {
            return std::ranges::count(rules[id].effects, stat, &Effect::stat) > 0;
        };
        return std::tuple(!gives(Stat::gold), !gives(Stat::happiness), rules[id].cost, id);
    });
    return ids;
}

/// Each city gets about one building for every two citizens, as far as the upkeep can be paid.
void raise_buildings(Game& game, PlayerId player) {
    const std::vector<CityId> cities = game.holdings(player).cities;
    int spare = gold_income(game, player) - wanted_income;
    for (const BuildingId building : buildings_in_order(game.rules())) {
        const int upkeep = game.rules()[building].upkeep;
        for (const CityId id : cities) {
            const City& city = game[id];
            if (city.buildings.size() > city.size / 2 + 1 || (upkeep > 0 && upkeep > spare) ||
                !can_build(game, city, {.building = building})) {
                continue;
            }
            game.set(id, &City::buildings, city.buildings | Set{building});
            spare = gold_income(game, player) - wanted_income;
        }
    }
}

}  // namespace

void develop_realm(Game& game, PlayerId player, const EraStart& kit) {
    const std::vector<CityId> cities = game.holdings(player).cities;
    for (const CityId id : cities) {
        harvest_resources(game, game[id]);
        for (int i = 0; i < (game[id].size + 1) / 3; ++i) {
            improve_for(game, game[id], Yield::production);
        }
        feed(game, id);
        for (int i = 0; i < game[id].size / 4; ++i) improve_for(game, game[id], Yield::gold);
    }
    raise_buildings(game, player);
    while (happiness(game, player) < 0) {
        const CityId largest = std::ranges::max(cities, {}, [&](CityId id) {
            return game[id].size - (id == game.holdings(player).capital ? 2 : 0);
        });
        if (game[largest].size <= 2) break;
        game.set(largest, &City::size, game[largest].size - 1);
        feed(game, largest);
    }
    const int loss = std::max(0, -gold_income(game, player));
    deposit(game, player, &Player::gold, kit.gold + turns_of_reserve * loss);
}

}  // namespace hexmarch::worldgen
