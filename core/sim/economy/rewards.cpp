#include "core/sim/economy/rewards.h"

#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/society/happiness.h"

namespace hexmarch {
namespace {

/// How near to its goal a march ends when the goal itself is a city or is taken.
constexpr int march_slack = 3;

Set<UnitTypeId> army_types(const Game& game, PlayerId player) {
    Set<UnitTypeId> types;
    for (const UnitId id : game.holdings(player).units) {
        const UnitType& type = game.type_of(game[id]);
        if (!type.civilian() && !type.sails) types.insert(game[id].type);
    }
    return types;
}

bool can_receive(const Game& game, CityId id, BuildingId building) {
    return !game[id].buildings.contains(building) && has_site_for(game, game[id], building);
}

Unit recruit(const Game& game, const City& city, UnitTypeId type, Tile tile) {
    const Situation situation = Situation::of(city, {type});
    Unit unit{.type = type, .owner = city.owner, .at = tile, .moves_used = all_moves};
    const auto bonus = [&](Stat stat, int most) {
        return std::clamp(with_effects(0, game, stat, situation), 0, most);
    };
    unit.extra_charges = bonus(Stat::new_unit_charges, field_info<&Unit::extra_charges>.max);
    if (!game.rules()[type].civilian()) {
        unit.experience = bonus(Stat::new_unit_experience, field_info<&Unit::experience>.max);
    }
    for (const ActiveEffect& active : game.holdings(city.owner).effects[Stat::new_unit_promotion]) {
        if (applies(game, active, situation))
            unit.promotions.insert(active.effect->where.promotion);
    }
    return unit;
}

/// Places an owed unit, trying the city it is owed to, then the capital, then the others.
bool muster(Game& game, PlayerId player, const OwedUnit& owed) {
    const Holdings& held = game.holdings(player);
    std::vector<CityId> cities = held.cities;
    std::ranges::stable_sort(cities, {}, [&](CityId id) {
        return game[id].at == owed.near ? 0 : id == held.capital ? 1 : 2;
    });
    for (const CityId id : cities) {
        const City& city = game[id];
        const Placement by_city{player, owed.type, city.at, muster_radius,
                                game.rules().cities.safe_placement};
        if (const Tile tile = place_for(game, by_city)) {
            const Unit& unit = game[game.add_unit(recruit(game, city, owed.type, tile))];
            game.report({EventKind::unit_raised, player, {}, unit.id, city.at, tile},
                        "{} raised {}", city, unit);
            return true;
        }
    }
    return false;
}

bool spawn(Game& game, PlayerId player, const OwedUnit& owed) {
    const Tile at = place_for(game, {player, owed.type, owed.near});
    if (!at) return false;
    const Tile goal =
        owed.toward ? place_for(game, {player, owed.type, owed.toward, march_slack}) : Tile();
    const Unit& unit =
        game[game.add_unit({.type = owed.type, .owner = player, .at = at, .destination = goal})];
    game.report({EventKind::unit_raised, player, {}, unit.id, at, at}, "{} of {} appeared at {}",
                unit, player, at);
    return true;
}

}  // namespace

void spawn_units(Game& game, PlayerId player, const OwedUnit& unit, int count) {
    while (count > 0 && spawn(game, player, unit)) --count;
    std::vector<OwedUnit>& owed = game.edit(player).owed_units;
    owed.insert(owed.end(), count, unit);
}

void give_gifts(Game& game, PlayerId id, const Effects& effects, CityId city) {
    const Tile near = city ? game[city].at : Tile();
    for (const auto& [stat, op, amount, scope, where] : effects) {
        Player& player = game.edit(id);
        const auto owe = [&, count = amount](UnitTypeId type) {
            player.owed_units.insert(player.owed_units.end(), count, {type, near});
        };
        switch (stat) {
            case Stat::free_units: owe(where.unit); break;
            case Stat::copy_army: std::ranges::for_each(army_types(game, id), owe); break;
            case Stat::free_techs: deposit(player.free_techs, amount); break;
            case Stat::free_policies: deposit(player.free_policies, amount); break;
            case Stat::free_great_people: deposit(player.free_great_people, amount); break;
            case Stat::free_golden_age:
                for (int i = 0; i < amount; ++i) begin_golden_age(game, id);
                break;
            case Stat::free_building:
                if (city && can_receive(game, city, where.building)) {
                    finish_building(game, city, where.building);
                } else {
                    player.owed_buildings.insert(where.building);
                }
                break;
            default: break;
        }
    }
    deliver_rewards(game, id);
}

void deliver_rewards(Game& game, PlayerId player) {
    OwedUnit waiting;  // The last unit that found no place; identical ones skip the search.
    std::erase_if(game.edit(player).owed_units, [&](const OwedUnit& owed) {
        if (owed == waiting) return false;
        const bool placed = (owed.spawned && owed.near ? spawn : muster)(game, player, owed);
        if (!placed) waiting = owed;
        return placed;
    });

    for (const BuildingId building : Set(game[player].owed_buildings)) {
        const std::vector<CityId>& cities = game.holdings(player).cities;
        const auto city = std::ranges::find_if(
            cities, [&](CityId id) { return can_receive(game, id, building); });
        // Finishing a building also delivers rewards, which may have placed this one already.
        if (city == cities.end() || !game[player].owed_buildings.contains(building)) continue;
        game.edit(player).owed_buildings.erase(building);
        if (!game.rules()[building].wonder || !is_wonder_taken(game, building)) {
            finish_building(game, *city, building);
        }
    }
}

}  // namespace hexmarch
