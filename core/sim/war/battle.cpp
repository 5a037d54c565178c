#include "core/sim/war/battle.h"

#include "core/base/random.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/recollection.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/people.h"
#include "core/sim/story/annals.h"
#include "core/sim/war/combat.h"
#include "core/sim/war/conquest.h"

namespace hexmarch {
namespace {

constexpr int most_extra_attacks = 10;

/// Health after a fight; 0 or less is death or a breach.
struct Outcome {
    int attacker_hp = 0;
    int defender_hp = 0;
    bool ranged = false;
};

template <class Piece>
Dice dice_of(Game& game, Purpose purpose, const Piece& piece) {
    deposit(game, piece.id, &Piece::draws, 1);
    return game.dice(purpose, piece.id.value, piece.draws);
}

Outcome roll(const Game& game, const Fight& fight, Dice dice) {
    const CombatRules& rules = game.rules().combat;
    const Forecast odds = forecast_fight(game, Knowledge::total(game), fight);
    const int attack_roll = dice.between(100 * rules.damage_min, 100 * rules.damage_max - 1);
    const int defense_roll = dice.between(100 * rules.damage_min, 100 * rules.damage_max - 1);
    const auto [blow, answer] = blows(game, fight, odds, attack_roll, defense_roll);
    Outcome outcome{odds.attacker_hp - answer, odds.defender_hp - blow, odds.ranged};
    // Both sides never die: the one with more health left survives with 1.
    if (outcome.attacker_hp <= 0 && outcome.defender_hp <= 0) {
        (outcome.attacker_hp > outcome.defender_hp ? outcome.attacker_hp : outcome.defender_hp) = 1;
    }

    const int dealt = odds.defender_hp - std::max(outcome.defender_hp, 0);
    const int taken = odds.attacker_hp - std::max(outcome.attacker_hp, 0);
    const Occupants& there = game.at(fight.target);
    const City* city = there.city ? &game[there.city] : fight.city;
    game.report({.kind = EventKind::attacked,
                 .player = fight.unit ? fight.unit->owner : fight.city->owner,
                 .other = there.owner,
                 .unit = fight.unit ? fight.unit->id : UnitId(),
                 .from = fight.from,
                 .at = fight.target,
                 .amount = dealt,
                 .other_amount = taken,
                 .defender = there.city ? UnitId() : there.military,
                 .name = city ? name_of(game.state(), *city) : ""});
    return outcome;
}

void gain_experience(Game& game, UnitId id, int base, PlayerId foe) {
    const Unit& unit = game[id];
    if (!game.kind_of(unit.owner).learns) return;
    const bool outlaw = game.kind_of(foe).outlaw;
    const int most = outlaw ? game.rules().barbarians.experience_cap
                            : static_cast<int>(field_info<&Unit::experience>.max);
    const int gain = std::clamp(with_effects(base, game, Stat::experience, Situation::of(unit)), 0,
                                std::max(0, most - unit.experience));
    game.set(id, &Unit::experience, unit.experience + gain);
    if (!outlaw && game.kind_of(unit.owner).realm) earn_general_points(game, unit, gain);
}

/// Gives the killer what its effects promise for a kill, and returns the culture among that.
std::int64_t reward_kill(Game& game, const Unit& victim, PlayerId by, const Unit* killer) {
    Situation situation = killer ? Situation::of(*killer) : Situation{by};
    situation.facts.set(Circumstance::against_barbarians, game.kind_of(victim.owner).outlaw);
    situation.other = &victim;
    const UnitType& type = game.type_of(victim);
    const auto effect = [&](Stat stat) {
        return std::int64_t{with_effects(0, game, stat, situation)};
    };
    const auto share = [&](Stat stat) { return type.strength * effect(stat) / 100; };
    const std::int64_t culture = share(Stat::kill_culture);
    deposit(game, by, &Player::culture, culture);
    deposit(game, by, &Player::gold,
            share(Stat::kill_gold) + type.cost * effect(Stat::kill_bounty) / 100);
    deposit(game, by, &Player::faith, share(Stat::kill_faith));
    if (const std::int64_t science = share(Stat::kill_science); science > 0)
        bank_science(game, by, science);
    if (!killer) return culture;
    heal_unit(
        game, killer->id,
        static_cast<int>(std::clamp<std::int64_t>(effect(Stat::kill_healing), 0, unit_health)));
    const auto chance = static_cast<int>(effect(Stat::kill_capture));
    if (chance > 0 && dice_of(game, "prize", *killer).chance(std::min(chance, 100))) {
        owe_units(game, by, {victim.type, victim.at, true});
    }
    return culture;
}

/// `killer` is the unit that struck, or null for a city.
void kill(Game& game, UnitId id, PlayerId by, const Unit* killer) {
    const Unit& victim = game[id];
    const std::int64_t culture = reward_kill(game, victim, by, killer);
    game.report({.kind = EventKind::unit_lost,
                 .player = victim.owner,
                 .other = by,
                 .unit = id,
                 .at = victim.at,
                 .amount = static_cast<int>(std::clamp<std::int64_t>(culture, 0, max_store))});
    if (victim.owner == barbarians) thank_for_kill(game, by, victim.at);
    mourn(game, victim);
    note_kill(game, by, victim);
    count_kill(game, by, victim.owner);
    game.remove_unit(id);
}

void strike_city(Game& game, UnitId attacker, CityId id, const Outcome& outcome) {
    const std::int64_t damage = game[id].hp - std::max(1, outcome.defender_hp);
    deposit(game, game[attacker].owner, &Player::gold,
            damage * bonus_of(game, game[attacker], Stat::plunder) / 100);
    game.set(id, &City::hp, std::max(1, outcome.defender_hp));
    if (outcome.attacker_hp <= 0) {
        kill(game, attacker, game[id].owner, nullptr);
    } else if (outcome.defender_hp <= 0 && !outcome.ranged &&
               !has_ability(game, game[attacker], Ability::no_conquest)) {
        const PlayerId winner = game[attacker].owner;
        game.kind_of(winner).takes_cities ? capture_city(game, id, attacker)
                                          : sack_city(game, id, winner);
    }
}

void strike_unit(Game& game, UnitId attacker, UnitId defender, const Outcome& outcome) {
    const Tile field = game[defender].at;
    if (outcome.defender_hp <= 0) {
        kill(game, defender, game[attacker].owner, &game[attacker]);
        const Unit& victor = game[attacker];
        const bool open = may_enter_land(game, victor.owner, victor.type, game.map().owner[field]);
        if (!outcome.ranged && open) advance(game, attacker, field);
        return;
    }
    game.set(defender, &Unit::hp, outcome.defender_hp);
    const CombatRules& rules = game.rules().combat;
    gain_experience(game, defender,
                    outcome.ranged ? rules.ranged_experience : rules.defense_experience,
                    game[attacker].owner);
    if (outcome.attacker_hp <= 0) kill(game, attacker, game[defender].owner, &game[defender]);
}

/// A defender with the knack may slip away from a melee attack, to a free tile away from it.
bool withdraws(Game& game, const Unit& attacker, Tile target) {
    const Occupants there = game.at(target);
    if (there.city || there.civilian || game.type_of(attacker).ranged > 0) return false;
    const Unit& defender = game[there.military];
    const int chance = bonus_of(game, defender, Stat::withdrawal);
    if (chance <= 0 || !dice_of(game, "withdrawal", defender).chance(std::min(chance, 100)))
        return false;
    for (const Tile tile : game.grid().neighbours(target)) {
        if (!tile || game.grid().distance(tile, attacker.at) < 2 ||
            !has_room(game, defender.owner, defender.type, tile))
            continue;
        game.report({.kind = EventKind::moved,
                     .player = defender.owner,
                     .unit = defender.id,
                     .from = target,
                     .at = tile});
        exert(game, defender.id, 0);
        game.move_unit(defender.id, tile);
        return true;
    }
    return false;
}

void spend_attack(Game& game, const Unit& unit) {
    const bool has_more =
        unit.attacks < std::min(bonus_of(game, unit, Stat::attacks), most_extra_attacks);
    has_more ? game.set(unit.id, &Unit::attacks, unit.attacks + 1)
             : game.set(unit.id, &Unit::attacked, true);
    exert(game, unit.id,
          has_more || has_ability(game, unit, Ability::move_after_attack) ? move_scale : all_moves);
}

}  // namespace

void resolve_attack(Game& game, UnitId attacker, Tile target) {
    const Unit& unit = game[attacker];
    if (withdraws(game, unit, target)) return spend_attack(game, unit);
    const bool self_destructs = has_ability(game, unit, Ability::self_destructs);
    const Outcome outcome =
        roll(game, {&unit, nullptr, unit.at, target}, dice_of(game, "attack", unit));
    game.set(attacker, &Unit::hp, std::max(1, outcome.attacker_hp));
    spend_attack(game, unit);
    if (outcome.attacker_hp > 0) {
        const CombatRules& rules = game.rules().combat;
        gain_experience(game, attacker,
                        outcome.ranged ? rules.ranged_experience : rules.melee_experience,
                        game.occupier(target));
    }
    const Occupants there = game.at(target);
    there.city ? strike_city(game, attacker, there.city, outcome)
               : strike_unit(game, attacker, there.military, outcome);
    if (const Unit* spent = game.state().units.find(attacker); spent && self_destructs) {
        game.report({.kind = EventKind::unit_lost,
                     .detail = EventDetail::disbanded,
                     .player = spent->owner,
                     .unit = attacker,
                     .at = spent->at});
        game.remove_unit(attacker);
    }
}

void resolve_bombardment(Game& game, CityId attacker, Tile target) {
    const City& city = game[attacker];
    game.set(attacker, &City::attacked, true);
    const Outcome outcome =
        roll(game, {nullptr, &city, city.at, target}, dice_of(game, "bombard", city));
    const UnitId defender = game.at(target).military;
    if (outcome.defender_hp <= 0) {
        kill(game, defender, city.owner, nullptr);
    } else {
        game.set(defender, &Unit::hp, outcome.defender_hp);
    }
}

}  // namespace hexmarch
