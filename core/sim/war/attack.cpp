#include "core/sim/war/attack.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/units.h"
#include "core/sim/recollection.h"
#include "core/sim/war/battle.h"
#include "core/sim/war/combat.h"

namespace hexmarch {
namespace {

Allowed<> is_target(const Game& game, PlayerId player, Tile target) {
    const Knowledge known(game, player);
    if (!known.sees(target)) return refuse(RefusalCode::out_of_sight, {.tile = target});
    const PlayerId defender = game.occupier(target);
    if (!defender) return refuse(RefusalCode::no_target, {.tile = target});
    if (!game.at_war(player, defender))
        return refuse(RefusalCode::not_an_enemy, {.player = defender});
    const City* city = known.city(target);
    if (!city && !known.military(target)) {
        return refuse(RefusalCode::target_is_civilian);
    }
    if (city && !game.kind_of(player).takes_cities && game.turn() < city->safe_until) {
        return refuse(RefusalCode::city_is_safe, {.city = city->id, .limit = city->safe_until});
    }
    return {};
}

/// What its abilities allow it to attack at all, and from where.
bool may_strike(const Game& game, const Knowledge& known, const Unit& unit, Tile from,
                Tile target) {
    const auto has = [&](Ability ability) { return has_ability(game, unit, ability); };
    const bool has_moved = from != unit.at || (unit.moves_used > 0 && unit.attacks == 0);
    return !has(Ability::no_attack) && !(has_moved && has(Ability::sets_up)) &&
           (!has(Ability::attacks_cities_only) || known.city(target)) &&
           (!has(Ability::attacks_water_only) || is_water(game.state(), target));
}

}  // namespace

bool can_hit(const Game& game, const Knowledge& known, const Unit& unit, int range, Tile from,
             Tile target) {
    const UnitType& type = game.type_of(unit);
    const int distance = game.grid().distance(from, target);
    if (distance > std::max(1, range) || !may_strike(game, known, unit, from, target)) return false;
    const bool afloat = is_water(game.state(), from);
    if (type.ranged == 0) {
        const bool wet = is_water(game.state(), target);
        if (!type.sails) return distance == 1 && !wet;
        const bool open = wet && (!game.rules()[game.map().terrain[target]].deep ||
                                  bonus_of(game, unit, Stat::ocean) > 0);
        return distance == 1 && (open || (afloat && known.city(target)));
    }
    if (distance > range || (afloat && !type.sails)) return false;
    if (has_ability(game, unit, Ability::indirect_fire)) return true;
    const TileList seen = known.in_sight_of(from, distance);
    return std::ranges::find(seen, target) != seen.end();
}

Allowed<Strike> best_strike(const Game& game, const Unit& unit, std::span<const Stop> stops,
                            Tile target) {
    if (game.type_of(unit).civilian()) return refuse(RefusalCode::cannot_fight, {.unit = unit.id});
    if (unit.attacked) return refuse(RefusalCode::has_attacked, {.unit = unit.id});
    if (auto valid = is_target(game, unit.owner, target); !valid) return failure(valid);

    const Knowledge known(game, unit.owner);
    const auto margin = [](const Forecast& odds) { return odds.dealt.likely - odds.taken.likely; };
    const int range = attack_range(game, unit);
    std::optional<Strike> best;
    for (const Stop& stop : stops) {
        if (stop.moves_left == 0 || stop.seizes || !known.has_explored(stop.at)) continue;
        if (!can_hit(game, known, unit, range, stop.at, target)) continue;
        const Forecast odds = forecast_fight(game, known, {&unit, nullptr, stop.at, target});
        if (!best || margin(odds) > margin(best->forecast)) best = {stop.at, odds};
        if (odds.ranged)
            break;  // A ranged attack is much the same from anywhere, so take the nearest tile.
    }
    if (!best) return refuse(RefusalCode::out_of_reach, {.unit = unit.id, .tile = target});
    return *best;
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Attack& order) {
    const Unit& unit = game[order.unit];
    if (auto able = can_act(game, unit); !able) return failure(able);
    const Walker walker(game, Knowledge(game, player), unit);
    std::vector<Stop> stops =
        order.from == unit.at ? std::vector{Stop{unit.at, moves_left(game, unit)}} : walker.reach();
    if (order.from) std::erase_if(stops, [&](const Stop& stop) { return stop.at != order.from; });
    const Allowed<Strike> strike = best_strike(game, unit, stops, order.target);
    if (!strike) return failure(strike);
    if (strike->from == unit.at) return Plan{{}, 1, 0, strike->forecast};
    const auto there = [&](Tile tile) { return tile == strike->from; };
    return Plan{walker.route_to_nearest(there, 1)->path, 1, 0, strike->forecast};
}

void carry_out(Game& game, PlayerId, const order::Attack& order, const Plan& plan) {
    // Something unseen may have stopped it or slowed it on the way.
    if (!walk(game, order.unit, plan.path)) return;
    const Unit& unit = game[order.unit];
    if (can_act(game, unit) && can_hit(game, Knowledge::total(game), unit, attack_range(game, unit),
                                       unit.at, order.target)) {
        resolve_attack(game, order.unit, order.target);
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Bombard& order) {
    const City& city = game[order.city];
    if (city.attacked) return refuse(RefusalCode::has_shot, {.city = city.id});
    if (game.grid().distance(city.at, order.target) > game.rules().cities.defense.range) {
        return refuse(RefusalCode::out_of_range, {.city = city.id, .tile = order.target});
    }
    if (auto valid = is_target(game, player, order.target); !valid) return failure(valid);
    if (game.at(order.target).city) return refuse(RefusalCode::target_is_city);
    const Fight fight{nullptr, &city, city.at, order.target};
    return Plan{.turns = 1, .forecast = forecast_fight(game, Knowledge(game, player), fight)};
}

void carry_out(Game& game, PlayerId, const order::Bombard& order, const Plan&) {
    resolve_bombardment(game, order.city, order.target);
}

bool is_pillager(const Game& game, const Unit& unit) {
    return !game.type_of(unit).civilian() && !has_ability(game, unit, Ability::no_pillage);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Pillage& order) {
    const Unit& unit = game[order.unit];
    if (!is_pillager(game, unit) || is_embarked(game, unit)) {
        return refuse(RefusalCode::cannot_pillage, {.unit = unit.id});
    }
    const Ground ground = game.map().ground(unit.at);
    if (!works_to_pillage(game.rules(), ground) && ground.road != Road::intact) {
        return refuse(RefusalCode::nothing_to_pillage, {.tile = unit.at});
    }
    if (ground.owner && !game.at_war(player, ground.owner)) {
        return refuse(RefusalCode::not_enemy_land, {.player = ground.owner});
    }
    if (auto able = can_act(game, unit); !able) return failure(able);
    return Plan{.turns = 1};
}

void carry_out(Game& game, PlayerId player, const order::Pillage& order, const Plan&) {
    const Unit& unit = game[order.unit];
    Ground ground = game.map().ground(unit.at);
    const ImprovementId works = works_to_pillage(game.rules(), ground);
    if (works) {
        ground.pillaged = true;
        heal_unit(game, unit.id, game.rules().healing.pillage);
        const int loot = game.rules()[works].loot.value_or(game.rules().combat.pillage_gold);
        if (game.kind_of(player).realm) deposit(game, player, &Player::gold, loot);
    } else {
        ground.road = Road::pillaged;
    }
    exert(game, unit.id, has_ability(game, unit, Ability::free_pillage) ? 0 : move_scale);
    game.report({.kind = EventKind::pillaged,
                 .player = player,
                 .other = ground.owner,
                 .unit = unit.id,
                 .at = unit.at,
                 .improvement = works ? works : game.rules().road});
    if (ground.owner) note_deed(game, game.team_of(ground.owner), player, Deed::pillaged);
    game.set_ground(unit.at, ground);
}

}  // namespace hexmarch
