#include "core/sim/economy/rewards.h"

#include "core/sim/economy/production.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/story/directives.h"

namespace hexmarch {
namespace {

/// How near to its goal a march ends when the goal itself is a city or is taken.
constexpr int march_slack = 3;

Unit recruit(const Game& game, const City& city, UnitTypeId type, Tile tile) {
    const Situation situation = Situation::of(city, {type});
    Unit unit{.type = type, .owner = city.owner, .at = tile};
    if (!game.rules()[type].can(Ability::ready_when_bought)) unit.moves_used = all_moves;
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

Unit as_owed(Unit unit, const OwedUnit& owed) {
    unit.hp = owed.hp;
    unit.promotions = unit.promotions | owed.promotions;
    unit.name = owed.name;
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
            const Unit& unit =
                game[game.add_unit(as_owed(recruit(game, city, owed.type, tile), owed))];
            game.report({.kind = EventKind::unit_raised,
                         .player = player,
                         .unit = unit.id,
                         .from = city.at,
                         .at = tile,
                         .name = name_of(game.state(), city)});
            return true;
        }
    }
    return false;
}

/// None if there is no room.
UnitId place_spawned(Game& game, PlayerId player, const OwedUnit& owed) {
    const Tile at = place_for(game, {player, owed.type, owed.near});
    if (!at) return {};
    const bool obeys = owed.directive && game[player].control == Control::ai;
    const Tile goal = owed.toward && !obeys
                          ? place_for(game, {player, owed.type, owed.toward, march_slack})
                          : Tile();
    const UnitId id = game.add_unit(
        as_owed({.type = owed.type, .owner = player, .at = at, .destination = goal}, owed));
    game.report({.kind = EventKind::unit_raised,
                 .detail = EventDetail::spawned,
                 .player = player,
                 .unit = id,
                 .from = at,
                 .at = at});
    return id;
}

/// Gives how many have found room. They share one directive.
int spawn(Game& game, PlayerId player, const OwedUnit& owed, int count) {
    std::vector<UnitId> placed;
    while (std::ssize(placed) < count) {
        const UnitId id = place_spawned(game, player, owed);
        if (!id) break;
        placed.push_back(id);
    }
    if (owed.directive && !placed.empty()) {
        issue_directive(
            game, {.player = player, .type = *owed.directive, .units = placed, .at = owed.toward});
    }
    return static_cast<int>(placed.size());
}

}  // namespace

bool can_receive(const Game& game, CityId id, BuildingId building) {
    return !game[id].buildings.contains(building) && has_site_for(game, game[id], building);
}

void owe_units(Game& game, PlayerId id, const OwedUnit& unit, int count) {
    game.change(id, [&](Player& player) {
        player.owed_units.insert(player.owed_units.end(), count, unit);
    });
}

void spawn_units(Game& game, PlayerId player, const OwedUnit& unit, int count) {
    owe_units(game, player, unit, count - spawn(game, player, unit, count));
}

void deliver_rewards(Game& game, PlayerId player) {
    if (game[player].owed_units.empty() && game[player].owed_buildings.empty()) return;
    OwedUnit waiting;  // The last unit that found no place; identical ones skip the search.
    std::vector<OwedUnit> still_owed = game[player].owed_units;
    std::erase_if(still_owed, [&](const OwedUnit& owed) {
        if (owed == waiting) return false;
        const bool placed = owed.spawned && owed.near ? spawn(game, player, owed, 1) > 0
                                                      : muster(game, player, owed);
        if (!placed) waiting = owed;
        return placed;
    });
    game.set(player, &Player::owed_units, std::move(still_owed));

    for (const BuildingId building : Set(game[player].owed_buildings)) {
        const std::vector<CityId>& cities = game.holdings(player).cities;
        const auto city = std::ranges::find_if(
            cities, [&](CityId id) { return can_receive(game, id, building); });
        // Finishing a building also delivers rewards, which may have placed this one already.
        if (city == cities.end() || !game[player].owed_buildings.contains(building)) continue;
        game.change(player, [&](Player& owner) { owner.owed_buildings.erase(building); });
        if (!game.rules()[building].wonder || !is_wonder_taken(game, building)) {
            finish_building(game, *city, building, Obtained::free);
        }
    }
}

}  // namespace hexmarch
