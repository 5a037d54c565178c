#include "core/sim/map/units.h"

#include "core/hex/sight.h"
#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/auras.h"

namespace hexmarch {
namespace {

constexpr int most_moves = all_moves / move_scale;

/// A number that the unit's type states and effects change, held between 1 and `most`.
int reach_of(const Game& game, const Unit& unit, Stat stat, int base, int most, Tally tally) {
    tally.add(base, "{}", game.type_of(unit).name);
    add_effects(tally, game, stat, Situation::of(unit));
    tally.at_least(1, "Minimum");
    tally.at_most(most, "Maximum");
    return tally.finish();
}

bool is_at_home(const Game& game, const Unit& unit) {
    const PlayerId owner = game.map().owner[unit.at];
    return owner && game.team_of(owner) == game.team_of(unit.owner);
}

}  // namespace

int moves_per_turn(const Game& game, const Unit& unit, Breakdown* why) {
    return reach_of(game, unit, Stat::moves, game.type_of(unit).moves, most_moves, {why, "Moves"});
}

int sight_range(const Game& game, const Unit& unit, Breakdown* why) {
    return reach_of(game, unit, Stat::sight, game.type_of(unit).sight, max_sight, {why, "Sight"});
}

int attack_range(const Game& game, const Unit& unit, Breakdown* why) {
    Tally tally(why, "Range");
    const int base = game.type_of(unit).range;
    return base == 0 ? tally.finish() : reach_of(game, unit, Stat::range, base, max_sight, tally);
}

int healing_rate(const Game& game, const Unit& unit, Breakdown* why) {
    const HealingRules& healing = game.rules().healing;
    Tally tally(why, "Healing in a turn of rest");
    if (game.at(unit.at).city) {
        tally.add(healing.city, "In a city");
    } else if (is_at_home(game, unit)) {
        tally.add(healing.home, "At home");
    } else {
        tally.add(healing.field, "In the field");
    }
    add_effects(tally, game, Stat::healing, Situation::of(unit));
    tally.add(aura_on(game, Knowledge(game, unit.owner), unit, unit.at, Stat::aura_healing),
              "Nursed by a neighbour");
    if (has_ability(game, unit, Ability::never_heals)) tally.at_most(0, "Does not heal by rest");
    tally.at_least(0, "Minimum");
    return tally.finish();
}

UnitTypeId upgrade_of(const Game& game, PlayerId player, UnitTypeId type) {
    const UnitTypeId next = own_version(game, player, game.rules()[type].upgrade);
    return next == type ? UnitTypeId() : next;
}

bool is_at_limit(const Game& game, PlayerId player, UnitTypeId type) {
    const int limit = game.rules()[type].limit;
    return limit > 0 &&
           std::ranges::count(game.holdings(player).units, type,
                              [&](UnitId id) { return game[id].type; }) +
                   std::ranges::count(game[player].owed_units, type, &OwedUnit::type) >=
               limit;
}

int upgrade_cost(const Game& game, const Unit& unit, Breakdown* why) {
    const Ruleset& rules = game.rules();
    const UnitType& next = rules[upgrade_of(game, unit.owner, unit.type)];
    Tally tally(why, "Gold to upgrade to {}", next.name);
    tally.add(rules.economy.upgrade_base, "Base");
    tally.add(
        std::max(0, next.cost - game.type_of(unit).cost) * rules.economy.upgrade_percent / 100,
        "Difference in cost");
    add_effects(tally, game, Stat::upgrade_cost, Situation::of(unit));
    tally.at_least(0, "Minimum");
    return tally.finish();
}

int experience_needed(const Game& game, const Unit& unit) {
    return game.rules().combat.promotion_step * ((unit.level + 1) * (unit.level + 2) / 2);
}

int moves_left(const Game& game, const Unit& unit) {
    return std::max(0, moves_per_turn(game, unit) * move_scale - unit.moves_used);
}

bool is_embarked(const Game& game, const Unit& unit) {
    return !game.type_of(unit).sails && is_water(game.state(), unit.at);
}

bool can_fortify(const Game& game, const Unit& unit) {
    const UnitType& type = game.type_of(unit);
    return !type.civilian() && !type.sails && !has_ability(game, unit, Ability::no_cover) &&
           !is_embarked(game, unit);
}

Allowed<> can_act(const Game& game, const Unit& unit) {
    if (moves_left(game, unit) == 0) return refuse(RefusalCode::no_moves_left, {.unit = unit.id});
    return {};
}

void exert(Game& game, UnitId id, int sixths) {
    game.change(id, [&](Unit& unit) {
        unit.moves_used = std::min(unit.moves_used + sixths, all_moves);
        unit.stance = Stance::ready;
        unit.turns_fortified = 0;
        unit.destination = {};
        unit.job = {};
        unit.road_to = {};
    });
}

bool suits(const UnitType& type, Role role) {
    switch (role) {
        case Role::none: return true;
        case Role::settler: return type.can(Ability::found_city);
        case Role::worker: return type.can(Ability::improve);
        case Role::envoy: return type.great || type.can(Ability::spread_religion);
        case Role::garrison:
        case Role::escort: return !type.civilian() && !type.sails;
        case Role::explorer:
        case Role::guard:
        case Role::attacker: return !type.civilian();
    }
    return false;
}

void heal_unit(Game& game, UnitId id, int amount) {
    game.set(id, &Unit::hp, std::min(unit_health, game[id].hp + amount));
}

void ready_units(Game& game, PlayerId player) {
    for (const UnitId id : game.holdings(player).units) {
        game.change(id, [](Unit& unit) {
            unit.moves_used = unit.attacks = 0;
            unit.attacked = unit.decided = false;
        });
    }
}

void grant_promotions(Game& game, PlayerId player) {
    if (!game.rules().stats_in_use.contains(Stat::promotion)) return;
    for (const UnitId id : game.holdings(player).units) {
        Set<PromotionId> held = game[id].promotions;
        for_each_effect(
            game, Stat::promotion, Situation::of(game[id]),
            [&](const Effect& effect, std::string_view) { held.insert(effect.where.promotion); });
        game.set(id, &Unit::promotions, std::move(held));
    }
}

void harm_intruders(Game& game, PlayerId player) {
    if (!game.rules().has_harmful_works) return;
    const auto is_hostile = [&](Tile tile) {
        const PlayerId owner = game.map().owner[tile];
        return owner && game.at_war(player, owner);
    };
    for (const UnitId id : game.holdings(player).units) {
        int harm = 0;
        for (const Tile tile : game.grid().within(game[id].at, 1, is_hostile)) {
            if (const ImprovementId works = game.map().ground(tile).working_improvement())
                harm = std::max(harm, game.rules()[works].harm);
        }
        if (harm > 0) game.set(id, &Unit::hp, std::max(1, game[id].hp - harm));
    }
}

void rest_units(Game& game, PlayerId player) {
    for (const UnitId id : game.holdings(player).units) {
        const Unit& unit = game[id];
        const bool rested = unit.moves_used == 0;
        if (unit.hp < unit_health && (rested || has_ability(game, unit, Ability::always_heals))) {
            heal_unit(game, id, healing_rate(game, unit));
        }
        if (rested && (unit.stance == Stance::fortified ||
                       (digs_in(unit.stance) && can_fortify(game, unit)))) {
            game.set(id, &Unit::turns_fortified,
                     std::min(unit.turns_fortified + 1, game.rules().combat.fortify_turns));
        }
    }
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Hold& order) {
    const Unit& unit = game[order.unit];
    if (order.stance == Stance::fortified && !can_fortify(game, unit)) {
        return refuse(RefusalCode::cannot_fortify, {.unit = unit.id});
    }
    if (order.stance == Stance::healing && unit.hp == unit_health) {
        return refuse(RefusalCode::unhurt, {.unit = unit.id});
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::Hold& order, const Plan&) {
    const int cover = digs_in(order.stance) ? game[order.unit].turns_fortified : 0;
    exert(game, order.unit, 0);
    game.set(order.unit, &Unit::stance, order.stance);
    game.set(order.unit, &Unit::turns_fortified, cover);
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Assign& order) {
    const Unit& unit = game[order.unit];
    if (!suits(game.type_of(unit), order.role)) {
        return refuse(RefusalCode::unfit_for_role, {.unit = unit.id, .role = order.role});
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::Assign& order, const Plan&) {
    game.set(order.unit, &Unit::role, order.role);
    game.set(order.unit, &Unit::target, order.role == Role::none ? Tile() : order.target);
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Upgrade& order) {
    const Unit& unit = game[order.unit];
    const UnitTypeId next = upgrade_of(game, player, unit.type);
    if (!next) return refuse(RefusalCode::no_upgrade, {.unit = unit.id});
    const UnitType& type = game.rules()[next];
    if (game[player].banned.units.contains(next))
        return refuse(RefusalCode::banned, {.what = next});
    if (!knows(game[player], type.tech)) return refuse(RefusalCode::needs_tech, {.what = next});
    if (auto able = can_act(game, unit); !able) return failure(able);
    if (!is_at_home(game, unit) || is_embarked(game, unit)) {
        return refuse(RefusalCode::not_at_home, {.unit = unit.id});
    }
    if (type.resource && type.resource != game.type_of(unit).resource &&
        spare_resource(game, player, type.resource) < 1) {
        return refuse(RefusalCode::needs_resource, {.what = next, .first = type.resource});
    }
    for (const auto& [resource, amount] : type.uses) {
        if (spare_resource(game, player, resource) + value_at(game.type_of(unit).uses, resource) <
            amount) {
            return refuse(RefusalCode::needs_resource, {.what = next, .first = resource});
        }
    }
    if (is_at_limit(game, player, next))
        return refuse(RefusalCode::at_limit, {.what = next, .limit = type.limit});
    if (auto open =
            check_available(game, next, {.player = player, .item = {next}, .tile = unit.at});
        !open)
        return failure(open);
    const int cost = upgrade_cost(game, unit);
    if (auto paid = can_pay(game[player], cost); !paid) return failure(paid);
    return Plan{.cost = cost};
}

void carry_out(Game& game, PlayerId player, const order::Upgrade& order, const Plan& plan) {
    deposit(game, player, &Player::gold, -plan.cost);
    exert(game, order.unit, all_moves);
    const UnitTypeId next = upgrade_of(game, player, game[order.unit].type);
    game.change(order.unit, [&](Unit& unit) {
        unit.promotions =
            (unit.promotions | game.type_of(unit).promotions) - game.rules()[next].promotions;
        unit.type = next;
    });
}

Allowed<Plan> check(const Game& game, PlayerId, const order::Promote& order) {
    const Unit& unit = game[order.unit];
    const Promotion& promotion = game.rules()[order.promotion];
    if (has_promotion(game, unit, order.promotion)) {
        return refuse(RefusalCode::has_promotion, {.unit = unit.id, .what = order.promotion});
    }
    if (!promotion.suits(game.type_of(unit))) {
        return refuse(RefusalCode::unfit_for_promotion, {.unit = unit.id, .what = order.promotion});
    }
    const Set<PromotionId> lacking =
        promotion.needs - unit.promotions - game.type_of(unit).promotions;
    if (!lacking.empty() && (!promotion.needs_any || lacking == promotion.needs)) {
        return refuse(RefusalCode::comes_after,
                      {.what = order.promotion, .first = *lacking.begin()});
    }
    if (auto open = check_available(game, order.promotion, Situation::of(unit)); !open)
        return failure(open);
    if (const int needed = experience_needed(game, unit); unit.experience < needed) {
        return refuse(RefusalCode::lacks_experience,
                      {.unit = unit.id, .amount = needed, .limit = unit.experience});
    }
    return {};
}

void carry_out(Game& game, PlayerId, const order::Promote& order, const Plan&) {
    game.change(order.unit, [&](Unit& unit) {
        unit.promotions.insert(order.promotion);
        ++unit.level;
    });
}

Allowed<Plan> check(const Game&, PlayerId, const order::Disband&) {
    return {};
}

void carry_out(Game& game, PlayerId player, const order::Disband& order, const Plan&) {
    const Unit& unit = game[order.unit];
    game.report({.kind = EventKind::unit_lost,
                 .detail = EventDetail::disbanded,
                 .player = player,
                 .unit = unit.id,
                 .at = unit.at});
    game.remove_unit(order.unit);
}

}  // namespace hexmarch
