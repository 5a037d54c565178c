#include "core/sim/war/battle.h"

#include "core/base/random.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/units.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/people.h"
#include "core/sim/war/combat.h"
#include "core/sim/war/conquest.h"

namespace hexmarch {
namespace {

/// Health after a fight; 0 or less is death or a breach.
struct Outcome {
    int attacker_hp = 0;
    int defender_hp = 0;
    bool ranged = false;
};

template <class Piece>
Dice dice_of(const Game& game, Purpose purpose, Piece& piece) {
    deposit(piece.draws, 1);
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
    const Event event{EventKind::attacked,
                      fight.unit ? fight.unit->owner : fight.city->owner,
                      game.occupier(fight.target),
                      fight.unit ? fight.unit->id : UnitId(),
                      fight.from,
                      fight.target,
                      dealt};
    const auto tell = [&](const auto& attacker, const auto& defender) {
        game.report(event, "{} hit {} for {} and took {}", attacker, defender, dealt, taken);
    };
    const auto tell_of = [&](const auto& attacker) {
        there.city ? tell(attacker, game[there.city]) : tell(attacker, game[there.military]);
    };
    fight.unit ? tell_of(*fight.unit) : tell_of(*fight.city);
    return outcome;
}

void gain_experience(Game& game, UnitId id, int base, PlayerId foe) {
    Unit& unit = game.edit(id);
    if (unit.owner == barbarians) return;
    const int most = foe == barbarians ? game.rules().barbarians.experience_cap
                                       : static_cast<int>(field_info<&Unit::experience>.max);
    const int gain = std::clamp(with_effects(base, game, Stat::experience, Situation::of(unit)), 0,
                                std::max(0, most - unit.experience));
    unit.experience += gain;
    if (foe != barbarians) earn_general_points(game, unit.owner, gain);
}

/// `killer` is the unit that struck, or null for a city.
void kill(Game& game, UnitId id, PlayerId by, const Unit* killer) {
    const Unit& victim = game[id];
    Situation situation = killer ? Situation::of(*killer) : Situation{by};
    situation.facts.set(Circumstance::against_barbarians, victim.owner == barbarians);
    const std::int64_t strength = game.type_of(victim).strength;
    Player& winner = game.edit(by);
    deposit(winner.culture, strength * with_effects(0, game, Stat::kill_culture, situation) / 100);
    deposit(winner.gold, strength * with_effects(0, game, Stat::kill_gold, situation) / 100);
    game.report({EventKind::unit_lost, victim.owner, by, id, {}, victim.at}, "{} lost {} at {}",
                victim.owner, victim, victim.at);
    mourn(game, victim);
    game.remove_unit(id);
}

void strike_city(Game& game, UnitId attacker, CityId id, const Outcome& outcome) {
    game.edit(id).hp = std::max(1, outcome.defender_hp);
    if (outcome.attacker_hp <= 0) {
        kill(game, attacker, game[id].owner, nullptr);
    } else if (outcome.defender_hp <= 0 && !outcome.ranged) {
        game[attacker].owner == barbarians ? sack_city(game, id) : capture_city(game, id, attacker);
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
    game.edit(defender).hp = outcome.defender_hp;
    const CombatRules& rules = game.rules().combat;
    gain_experience(game, defender,
                    outcome.ranged ? rules.ranged_experience : rules.defense_experience,
                    game[attacker].owner);
    if (outcome.attacker_hp <= 0) kill(game, attacker, game[defender].owner, &game[defender]);
}

}  // namespace

void resolve_attack(Game& game, UnitId attacker, Tile target) {
    Unit& unit = game.edit(attacker);
    const Outcome outcome =
        roll(game, {&unit, nullptr, unit.at, target}, dice_of(game, "attack", unit));
    unit.hp = std::max(1, outcome.attacker_hp);
    unit.attacked = true;
    exert(unit, game.type_of(unit).can(Ability::move_after_attack) ? move_scale : all_moves);
    if (outcome.attacker_hp > 0) {
        const CombatRules& rules = game.rules().combat;
        gain_experience(game, attacker,
                        outcome.ranged ? rules.ranged_experience : rules.melee_experience,
                        game.occupier(target));
    }
    const Occupants there = game.at(target);
    there.city ? strike_city(game, attacker, there.city, outcome)
               : strike_unit(game, attacker, there.military, outcome);
}

void resolve_bombardment(Game& game, CityId attacker, Tile target) {
    City& city = game.edit(attacker);
    city.attacked = true;
    const Outcome outcome =
        roll(game, {nullptr, &city, city.at, target}, dice_of(game, "bombard", city));
    const UnitId defender = game.at(target).military;
    if (outcome.defender_hp <= 0) {
        kill(game, defender, city.owner, nullptr);
    } else {
        game.edit(defender).hp = outcome.defender_hp;
    }
}

}  // namespace hexmarch
