#include "core/sim/war/combat.h"

#include "core/model/land.h"
#include "core/sim/economy/resources.h"
#include "core/sim/effects.h"
#include "core/sim/map/auras.h"
#include "core/sim/map/units.h"
#include "core/sim/society/happiness.h"

namespace hexmarch {
namespace {

/// One unit's side of a fight.
struct Stand {
    const Unit& unit;
    Tile at;
    Tile field;  ///< The defender's tile, whose ground decides rough or open.
    const Unit* foe = nullptr;
    Set<Circumstance> facts;
};

/// The soldiers of the unit's team, itself aside, next to `tile`.
int friends_beside(const Game& game, const Knowledge& known, const Unit& unit, Tile tile) {
    return static_cast<int>(std::ranges::count_if(game.grid().neighbours(tile), [&](Tile near) {
        const Unit* other = near ? known.military(near) : nullptr;
        return other && other->id != unit.id &&
               game.team_of(other->owner) == game.team_of(unit.owner);
    }));
}

bool is_led(const Game& game, const Knowledge& known, const Stand& stand) {
    if (!game.kind_of(stand.unit.owner).learns) return false;
    const TileList near = known.occupied_within(stand.at, game.rules().combat.general_range);
    return std::ranges::any_of(near, [&](Tile tile) {
        const Unit* other = known.civilian(tile);
        return other && other->owner == stand.unit.owner && game.type_of(*other).can(Ability::lead);
    });
}

/// Adds the modifiers that apply to both attack and defence.
void add_modifiers(Tally& tally, const Game& game, const Knowledge& known, const Stand& stand) {
    Situation situation = Situation::of(stand.unit);
    situation.tile = stand.field;
    situation.other = stand.foe;
    Set<Circumstance>& facts = situation.facts = stand.facts;
    facts.insert(is_rough(game.rules(), game.map().ground(stand.field))
                     ? Circumstance::rough_ground
                     : Circumstance::open_ground);
    facts.set(Circumstance::beside_friend, friends_beside(game, known, stand.unit, stand.at) > 0);
    facts.set(Circumstance::at_home, game.map().owner[stand.field] == stand.unit.owner);
    if (const Unit* foe = stand.foe) {
        facts.set(Circumstance::against_barbarians, game.kind_of(foe->owner).outlaw);
        facts.set(Circumstance::against_wounded, foe->hp < unit_health);
        facts.set(Circumstance::against_mounted,
                  game.type_of(*foe).unit_class == UnitClass::mounted);
    }
    add_effects(tally, game, Stat::strength, situation, 100);
    if (is_led(game, known, stand)) tally.percent(game.rules().combat.general_bonus, "General");
    tally.percent(aura_on(game, known, stand.unit, stand.at, Stat::aura_strength), "Inspired");
    tally.percent(-aura_on(game, known, stand.unit, stand.at, Stat::dread), "Daunted");
}

/// Only the effects that are meant for embarked units help one.
void add_embarked_effects(Tally& tally, const Game& game, const Stand& stand) {
    Situation situation = Situation::of(stand.unit);
    situation.facts = stand.facts;
    for_each_effect(game, Stat::strength, situation,
                    [&](const Effect& effect, std::string_view source) {
                        if (!effect.where.is.contains(Circumstance::embarked)) return;
                        effect.op == EffectOp::add ? tally.add(100 * effect.amount, "{}", source)
                                                   : tally.percent(effect.amount, "{}", source);
                    });
}

int finish_strength(Tally& tally) {
    tally.at_least(1, "Minimum");
    return tally.finish();
}

int attack_strength(const Game& game, const Knowledge& known, const Fight& fight, Breakdown* why) {
    const CombatRules& rules = game.rules().combat;
    const Unit& unit = *fight.unit;
    const UnitType& type = game.type_of(unit);
    const bool siege = known.city(fight.target) != nullptr;
    Stand stand{unit,
                fight.from,
                fight.target,
                siege ? nullptr : known.military(fight.target),
                {Circumstance::attacking}};
    stand.facts.set(Circumstance::against_city, siege);

    Tally tally(why, "Attack");
    tally.use_hundredths();
    tally.add(100 * (type.ranged > 0 ? type.ranged : type.strength), "{}", type.name);
    add_modifiers(tally, game, known, stand);
    if (type.ranged == 0) {
        const int flankers = siege ? 0 : friends_beside(game, known, unit, fight.target);
        const int each = std::clamp(
            with_effects(rules.flank_bonus, game, Stat::flanking, Situation::of(unit)), 0, 10'000);
        tally.percent(flankers * each, "Flanking");
        const Edge crossed{fight.from, game.grid().side_toward(fight.from, fight.target)};
        if (known.river(crossed) != Flow::none && !has_ability(game, unit, Ability::fords))
            tally.percent(-rules.river_penalty, "Across a river");
        if (!type.sails && is_water(game.state(), fight.from) &&
            !has_ability(game, unit, Ability::lands)) {
            tally.percent(-rules.landing_penalty, "From the sea");
        }
    }
    // These two penalties apply only to attacks, so that a forecast reveals nothing about the
    // defender's empire.
    if (game.kind_of(unit.owner).realm) {
        if (is_miserable(game, unit.owner)) tally.percent(-rules.unhappy_penalty, "Unhappy empire");
        if (type.resource && spare_resource(game, unit.owner, type.resource) < 0) {
            tally.percent(-rules.missing_resource_penalty, "Short of {}",
                          game.rules()[type.resource].name);
        }
    }
    return finish_strength(tally);
}

int defense_strength(const Game& game, const Knowledge& known, const Stand& stand, Breakdown* why) {
    const Ruleset& rules = game.rules();
    const UnitType& type = game.type_of(stand.unit);
    Tally tally(why, "Defence");
    tally.use_hundredths();
    if (is_embarked(game, stand.unit)) {
        tally.add(100 * std::min(type.strength, rules.combat.embarked_strength), "Embarked");
        add_embarked_effects(tally, game, stand);
        return finish_strength(tally);
    }
    tally.add(100 * type.strength, "{}", type.name);
    add_modifiers(tally, game, known, stand);
    if (!has_ability(game, stand.unit, Ability::no_cover)) {
        const Ground ground = game.map().ground(stand.at);
        if (is_rough(rules, ground)) tally.percent(rules.combat.rough_bonus, "Rough ground");
        tally.percent(cover_of(rules, ground), "The ground");
        if (const ImprovementId works = ground.working_improvement()) {
            tally.percent(rules[works].defense, "{}", rules[works].name);
        }
        const int turns = std::min(stand.unit.turns_fortified, rules.combat.fortify_turns);
        tally.percent(turns * rules.combat.fortify_bonus, "Fortified");
    }
    return finish_strength(tally);
}

int shot_strength(const Game& game, const City& city, Breakdown* why) {
    Tally tally(why, "Attack");
    tally.use_hundredths();
    tally.add_part([&](Breakdown* row) { return city_strength(game, city, row); });
    const std::int64_t share = game.rules().cities.defense.shot_percent;
    tally.add(tally.so_far() * share / 100 - tally.so_far(), "A city shoots at {}%", share);
    add_effects(tally, game, Stat::city_attack, Situation::of(city), 100);
    return finish_strength(tally);
}

}  // namespace

int city_strength(const Game& game, const City& city, Breakdown* why) {
    const CityDefenseRules& rules = game.rules().cities.defense;
    Tally tally(why, "City strength");
    tally.use_hundredths();
    tally.add(100 * rules.base, "Base");
    tally.add(rules.hundredths_per_size * (city.size - 1), "Size");
    tally.add(rules.hundredths_per_tech * game[city.owner].techs.size(), "Techs");
    if (const UnitId garrison = game.at(city.at).military) {
        const Unit& unit = game[garrison];
        tally.add(game.type_of(unit).strength * rules.garrison_percent * unit.hp / unit_health,
                  "Garrison");
    }
    add_effects(tally, game, Stat::city_strength, Situation::of(city), 100);
    return finish_strength(tally);
}

int standing_strength(const Game& game, const Unit& unit, Breakdown* why) {
    return defense_strength(game, Knowledge(game, unit.owner),
                            {unit, unit.at, unit.at, nullptr, {Circumstance::defending}}, why);
}

int damage(const CombatRules& rules, int roll, int strength, int against, int health) {
    constexpr std::int64_t one = 1'000'000;
    constexpr std::int64_t decisive_ratio = 20;  // Beyond it any blow kills, and integers overflow.
    const std::int64_t weaker = std::min(strength, against);
    const std::int64_t stronger =
        std::min<std::int64_t>(std::max(strength, against), decisive_ratio * weaker);
    const std::int64_t x = (stronger + 3 * weaker) * one / (4 * weaker);
    const std::int64_t squared = x * x / one;
    const std::int64_t multiplier = (squared * squared / one + one) / 2;

    const std::int64_t base = std::int64_t{roll} * (10'000 - rules.wound_penalty * (100 - health));
    const std::int64_t scaled =
        strength >= against ? base * multiplier / one : base * one / multiplier;
    return static_cast<int>(std::max<std::int64_t>(1, scaled / one));
}

std::pair<int, int> blows(const Game& game, const Fight& fight, const Forecast& odds,
                          int attack_roll, int defense_roll) {
    // A city deals full damage whatever its health.
    const CombatRules& rules = game.rules().combat;
    const Occupants& there = game.at(fight.target);
    const auto vigour = [&](const Unit& unit, int hp) {
        return has_ability(game, unit, Ability::unshaken) ? 100 : hp;
    };
    const int attacker_health = fight.city ? 100 : vigour(*fight.unit, odds.attacker_hp);
    const int defender_health = there.city ? 100 : vigour(game[there.military], odds.defender_hp);
    return {
        damage(rules, attack_roll, odds.attack, odds.defense, attacker_health),
        odds.ranged ? 0 : damage(rules, defense_roll, odds.defense, odds.attack, defender_health)};
}

Forecast forecast_fight(const Game& game, const Knowledge& known, const Fight& fight,
                        FightBreakdown* why) {
    Breakdown* attack = why ? &why->attack : nullptr;
    Breakdown* defense = why ? &why->defense : nullptr;
    Forecast odds{
        .ranged = fight.city != nullptr || game.type_of(*fight.unit).ranged > 0,
        .attack = fight.city ? shot_strength(game, *fight.city, attack)
                             : attack_strength(game, known, fight, attack),
        .attacker_hp = fight.city ? fight.city->hp : fight.unit->hp,
    };
    if (const City* city = known.city(fight.target)) {
        odds.defense = city_strength(game, *city, defense);
        odds.defender_hp = city->hp;
    } else {
        const Unit& defender = *known.military(fight.target);
        const Stand stand{
            defender, defender.at, defender.at, fight.unit, {Circumstance::defending}};
        odds.defense = defense_strength(game, known, stand, defense);
        odds.defender_hp = defender.hp;
    }

    const int low = 100 * game.rules().combat.damage_min;
    const int high = 100 * game.rules().combat.damage_max - 1;
    const int middle = (low + high + 1) / 2;
    std::tie(odds.dealt.least, odds.taken.least) = blows(game, fight, odds, low, low);
    std::tie(odds.dealt.likely, odds.taken.likely) = blows(game, fight, odds, middle, middle);
    std::tie(odds.dealt.most, odds.taken.most) = blows(game, fight, odds, high, high);
    return odds;
}

}  // namespace hexmarch
