#include "core/sim/war/battle.h"

#include "core/base/random.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/units.h"
#include "core/sim/recollection.h"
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
    if (unit.owner == barbarians) return;
    const int most = foe == barbarians ? game.rules().barbarians.experience_cap
                                       : static_cast<int>(field_info<&Unit::experience>.max);
    const int gain = std::clamp(with_effects(base, game, Stat::experience, Situation::of(unit)), 0,
                                std::max(0, most - unit.experience));
    game.set(id, &Unit::experience, unit.experience + gain);
    if (foe != barbarians) earn_general_points(game, unit.owner, gain);
}

/// `killer` is the unit that struck, or null for a city.
void kill(Game& game, UnitId id, PlayerId by, const Unit* killer) {
    const Unit& victim = game[id];
    Situation situation = killer ? Situation::of(*killer) : Situation{by};
    situation.facts.set(Circumstance::against_barbarians, victim.owner == barbarians);
    const std::int64_t strength = game.type_of(victim).strength;
    const std::int64_t culture =
        strength * with_effects(0, game, Stat::kill_culture, situation) / 100;
    deposit(game, by, &Player::culture, culture);
    deposit(game, by, &Player::gold,
            strength * with_effects(0, game, Stat::kill_gold, situation) / 100);
    game.report({.kind = EventKind::unit_lost,
                 .player = victim.owner,
                 .other = by,
                 .unit = id,
                 .at = victim.at,
                 .amount = static_cast<int>(std::clamp<std::int64_t>(culture, 0, max_store))});
    mourn(game, victim);
    note_kill(game, by, victim);
    game.remove_unit(id);
}

void strike_city(Game& game, UnitId attacker, CityId id, const Outcome& outcome) {
    game.set(id, &City::hp, std::max(1, outcome.defender_hp));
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
    game.set(defender, &Unit::hp, outcome.defender_hp);
    const CombatRules& rules = game.rules().combat;
    gain_experience(game, defender,
                    outcome.ranged ? rules.ranged_experience : rules.defense_experience,
                    game[attacker].owner);
    if (outcome.attacker_hp <= 0) kill(game, attacker, game[defender].owner, &game[defender]);
}

}  // namespace

void resolve_attack(Game& game, UnitId attacker, Tile target) {
    const Unit& unit = game[attacker];
    const Outcome outcome =
        roll(game, {&unit, nullptr, unit.at, target}, dice_of(game, "attack", unit));
    game.set(attacker, &Unit::hp, std::max(1, outcome.attacker_hp));
    game.set(attacker, &Unit::attacked, true);
    exert(game, attacker,
          game.type_of(unit).can(Ability::move_after_attack) ? move_scale : all_moves);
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
