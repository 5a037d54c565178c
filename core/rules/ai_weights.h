#pragma once

// The AI's tuning weights. The values are in resources/ruleset/ai.json; docs/ai.md explains them.

#include <string>

#include "core/base/tables.h"
#include "core/rules/effect.h"

namespace hexmarch {

struct InfluenceWeights {
    int steps = 0;  ///< How many tiles a unit's strength spreads.
    int road = 0;
    int improvement = 0;
    int improved_resource = 0;
    int civilian = 0;
    int city = 0;  ///< For a city with no health left; one at full health is worth no loot.
    int loot_steps = 0;
    int loot_falloff_percent = 0;  ///< What is left after each step.
    int unexplored = 0;            ///< Added to the frontier layer for each unexplored tile nearby.
};
HEXMARCH_FIELDS(InfluenceWeights, steps, road, improvement, improved_resource, civilian, city,
                loot_steps, loot_falloff_percent, unexplored)
HEXMARCH_FIELD(InfluenceWeights::steps, .max = 8);
HEXMARCH_FIELD(InfluenceWeights::loot_steps, .max = 20);
HEXMARCH_FIELD(InfluenceWeights::loot_falloff_percent, .max = 100);

/// What makes a place for a city, besides the yields around it.
struct SiteWeights {
    int unknown = 0;  ///< An unexplored tile.
    int resource = 0;
    int new_luxury = 0;
    int river = 0;
    int coast = 0;
    int poorest = 0;   ///< Below this, a site is not worth a settler.
    int per_step = 0;  ///< Taken off for each tile of the way there.
    int radius = 0;    ///< How far a settler looks.
};
HEXMARCH_FIELDS(SiteWeights, unknown, resource, new_luxury, river, coast, poorest, per_step, radius)
HEXMARCH_FIELD(SiteWeights::radius, .max = 30);

struct PrisonerGoal {
    int score = 0;
    int search_turns = 0;
    int radius = 0;  ///< How far it looks for a camp with room.
};
HEXMARCH_FIELDS(PrisonerGoal, score, search_turns, radius)

struct GuardGoal {
    int sole_guard = 0;
    int empty_camp = 0;
    int search_turns = 0;
};
HEXMARCH_FIELDS(GuardGoal, sole_guard, empty_camp, search_turns)

struct CaptureGoal {
    int score = 0;
};
HEXMARCH_FIELDS(CaptureGoal, score)

struct AttackGoal {
    int base = 0;
    int per_damage = 0;  ///< Per point of damage dealt in excess of damage taken.
    int support = 0;     ///< The most that the balance of allies and threat adds or subtracts.
    int safe_kill = 0;
    int hopeless_percent = 0;  ///< Damage taken, as a share of damage dealt.
};
HEXMARCH_FIELDS(AttackGoal, base, per_damage, support, safe_kill, hopeless_percent)

struct SackGoal {
    int base = 0;
    int odds = 0;  ///< The most that the band's chances add.
    int gold = 0;  ///< The most that the plunder adds, at a point for each piece.
    int breach = 0;
    /// The share of the city's health that the band must be able to take off.
    int needed_percent = 0;
    int radius = 0;
};
HEXMARCH_FIELDS(SackGoal, base, odds, gold, breach, needed_percent, radius)
HEXMARCH_FIELD(SackGoal::radius, .max = 20);

struct PillageGoal {
    int base = 0;
    int per_value = 0;  ///< Times the loot value, over the distance plus one.
    int most = 0;
    int radius = 0;
};
HEXMARCH_FIELDS(PillageGoal, base, per_value, most, radius)
HEXMARCH_FIELD(PillageGoal::radius, .max = 20);

struct FleeGoal {
    /// The threat that a unit ignores, as a share of its own and allied strength.
    int calm_percent = 0;
    int per_percent = 0;
    int most = 0;
};
HEXMARCH_FIELDS(FleeGoal, calm_percent, per_percent, most)

struct HealGoal {
    int base = 0;
    int wounds = 0;  ///< Times the share of health lost.
    int safe_percent = 0;
};
HEXMARCH_FIELDS(HealGoal, base, wounds, safe_percent)

struct WanderGoal {
    int score = 0;
    int loot = 0;  ///< These rank the tiles in reach.
    int crowding = 0;
    int unexplored = 0;
    int revisit = 0;
    int whim = 0;
};
HEXMARCH_FIELDS(WanderGoal, score, loot, crowding, unexplored, revisit, whim)

/// The scores of a civilization's own goals, and how far each looks.
struct CivilGoals {
    int settle = 0;
    int improve = 0;
    int serve = 0;
    int explore = 0;
    int escort = 0;
    int garrison = 0;
    int defend = 0;
    int clear_camps = 0;
    int patrol = 0;
    int gather = 0;
    int besiege = 0;
    int retreat = 0;
    int retreat_health = 0;
    int brave_percent = 0;  ///< Scales `calm_percent` for an escort or an attacker in good health.
    int per_step = 0;       ///< Taken off for each tile of distance.
    int radius = 0;         ///< How far a worker or a guard goes for its work.
};
HEXMARCH_FIELDS(CivilGoals, settle, improve, serve, explore, escort, garrison, defend, clear_camps,
                patrol, gather, besiege, retreat, retreat_health, brave_percent, per_step, radius)
HEXMARCH_FIELD(CivilGoals::radius, .max = 30);

struct GoalWeights {
    int ceiling = 0;  ///< The highest score of every goal except be_prisoner and guard_camp.
    PrisonerGoal be_prisoner;
    GuardGoal guard_camp;
    CaptureGoal capture_civilian;
    AttackGoal attack;
    SackGoal sack_city;
    PillageGoal pillage;
    FleeGoal flee;
    HealGoal heal;
    WanderGoal wander;
    CivilGoals civil;
    int march_turns = 0;  ///< The longest way that a unit looks for.
};
HEXMARCH_FIELDS(GoalWeights, ceiling, be_prisoner, guard_camp, capture_civilian, attack, sack_city,
                pillage, flee, heal, wander, civil, march_turns)
HEXMARCH_FIELD(GoalWeights::ceiling, .max = 1000);

/// What things are worth to an empire. A point of an ordinary yield each turn is about 100.
struct EmpireWeights {
    SmallMap<Stat, int> stats;  ///< Per point of a yield, or per percent of any other statistic.
    int settler = 0;
    int worker = 0;
    int scout = 0;
    int soldier = 0;
    int wonder_percent = 0;   ///< Of what its effects are worth.
    int wonder_renown = 0;    ///< The flat worth of any wonder, besides its effects.
    int wonder_turns = 0;     ///< No wonder is started that would take longer.
    int pursuit_percent = 0;  ///< For the yield that its chosen victory needs.
    int workers_percent = 0;  ///< Of the number of cities.
    int guards_percent = 0;   ///< Also of the number of cities, not counting garrisons.
    int scouting_turns = 0;   ///< A lost scout is replaced until this turn.
    int reserve = 0;          ///< Gold that it does not spend.
};
HEXMARCH_FIELDS(EmpireWeights, stats, settler, worker, scout, soldier, wonder_percent,
                wonder_renown, wonder_turns, pursuit_percent, workers_percent, guards_percent,
                scouting_turns, reserve)
HEXMARCH_FIELD(EmpireWeights::stats, .min = -10'000);

struct WarWeights {
    int first_turn = 0;
    int odds_percent = 0;  ///< How much stronger it must be to start a war.
    int radius = 0;        ///< How far from its own cities it looks for one to take.
    int muster = 0;        ///< How far from that city its army gathers.
    int siege_damage = 0;  ///< What the army must be able to deal the city in a turn.
    int soldiers = 0;      ///< How many more it raises for a war.
    int patience = 0;      ///< A campaign that has not begun is given up at this interval in turns.
};
HEXMARCH_FIELDS(WarWeights, first_turn, odds_percent, radius, muster, siege_damage, soldiers,
                patience)
HEXMARCH_FIELD(WarWeights::muster, .min = 1, .max = 20);
HEXMARCH_FIELD(WarWeights::patience, .min = 1);

/// What the terms of an agreement are worth, in gold.
struct DiplomacyWeights {
    int talk_turns = 0;  ///< Turns between two proposals to the same team.
    int friendship = 0;  ///< Any treaty, before its effect on research.
    int distrust = 0;    ///< Counts against a treaty with a team that it plans to attack.
    int vassal = 0;
    int freedom = 0;
    int luxury = 0;     ///< Per turn of a luxury that it would otherwise lack.
    int spare = 0;      ///< For each turn of any other resource.
    int resolve = 0;    ///< Counts against peace at the start of a war.
    int weariness = 0;  ///< Counts toward peace for each turn of the war.
    int campaign = 0;   ///< Counts against peace while its army is on the march.
    int siege = 0;      ///< Counts toward peace for each of its cities under attack.
    int ruin = 0;       ///< Counts toward peace when it is about to be destroyed.
};
HEXMARCH_FIELDS(DiplomacyWeights, talk_turns, friendship, distrust, vassal, freedom, luxury, spare,
                resolve, weariness, campaign, siege, ruin)
HEXMARCH_FIELD(DiplomacyWeights::talk_turns, .min = 1);

struct AiWeights {
    InfluenceWeights influence;
    SiteWeights sites;
    GoalWeights goals;
    EmpireWeights empire;
    WarWeights war;
    DiplomacyWeights diplomacy;
};
HEXMARCH_FIELDS(AiWeights, influence, sites, goals, empire, war, diplomacy)

}  // namespace hexmarch
