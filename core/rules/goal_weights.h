#pragma once

// How the AI weighs the land, and the goals of one unit.

#include "core/base/fields.h"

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
    int frontier_radius = 0;       ///< How far the frontier layer looks for unexplored tiles.
};
HEXMARCH_FIELDS(InfluenceWeights, steps, road, improvement, improved_resource, civilian, city,
                loot_steps, loot_falloff_percent, unexplored, frontier_radius)
HEXMARCH_FIELD(InfluenceWeights::frontier_radius, .max = 8);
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
    int poorest = 0;     ///< Below this, a site is not worth a settler.
    int per_step = 0;    ///< Taken off for each tile of the way there.
    int radius = 0;      ///< How far a settler looks.
    int rings = 0;       ///< How far around a site its land counts.
    int shortlist = 0;   ///< How many of the best sites are looked at closely.
    int chokepoint = 0;  ///< For a site that commands a pass or an isthmus.
};
HEXMARCH_FIELDS(SiteWeights, unknown, resource, new_luxury, river, coast, poorest, per_step, radius,
                rings, shortlist, chokepoint)
HEXMARCH_FIELD(SiteWeights::shortlist, .min = 1, .max = 100);
HEXMARCH_FIELD(SiteWeights::rings, .max = 8);
HEXMARCH_FIELD(SiteWeights::radius, .max = 30);

struct PrisonerGoal {
    int score = 0;
    int search_turns = 0;
    int radius = 0;          ///< How far it looks for a camp with room.
    int turns_per_tile = 0;  ///< How slow a way to a camp may be.
};
HEXMARCH_FIELDS(PrisonerGoal, score, search_turns, radius, turns_per_tile)
HEXMARCH_FIELD(PrisonerGoal::turns_per_tile, .max = 100);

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
    int blows = 0;  ///< The most blows that it counts on from one raider.
};
HEXMARCH_FIELDS(SackGoal, base, odds, gold, breach, needed_percent, radius, blows)
HEXMARCH_FIELD(SackGoal::blows, .max = 100);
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
    int capture = 0;         ///< The danger to a civilian that an enemy could reach.
    int per_spare_move = 0;  ///< Added for each move that the enemy would have left.
};
HEXMARCH_FIELDS(FleeGoal, calm_percent, per_percent, most, capture, per_spare_move)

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
    int assault = 0;        ///< Added to `besiege` for a blow at the city.
    int raid = 0;
    int blockade = 0;
    int obey = 0;  ///< For the directives `hold` and `go`.
    /// What a kill adds to a shot's damage, when a guard picks its target.
    int shot_kill = 0;
    /// An enemy this near a city or a resting unit is a danger to it.
    int doorstep = 0;
    int beat = 0;          ///< How far from a city the reserve waits.
    int nap_turns = 0;     ///< How long a unit with nothing to do sleeps.
    int patience = 0;      ///< How long a settler or an explorer waits for its way to clear.
    int capital_pull = 0;  ///< The reserve counts the capital as so many tiles nearer.
    int ruins = 0;
    /// A great person is spent on an improvement if this share of the game is still to come.
    int planting_percent = 0;
};
HEXMARCH_FIELDS(CivilGoals, settle, improve, serve, explore, escort, garrison, defend, clear_camps,
                patrol, gather, besiege, retreat, retreat_health, brave_percent, per_step, radius,
                assault, raid, blockade, obey, shot_kill, doorstep, beat, nap_turns, patience,
                capital_pull, ruins, planting_percent)
HEXMARCH_FIELD(CivilGoals::patience, .min = 1);
HEXMARCH_FIELD(CivilGoals::nap_turns, .min = 1);
HEXMARCH_FIELD(CivilGoals::beat, .max = 20);
HEXMARCH_FIELD(CivilGoals::doorstep, .max = 20);
HEXMARCH_FIELD(CivilGoals::radius, .max = 30);

/// What a worker gains by a task, beside the yields.
struct WorkWeights {
    int per_gain = 0;  ///< Turns a gain into a score.
    int road = 0;
    int resource = 0;
    int scarce_resource = 0;  ///< A luxury or strategic resource that the empire lacks.
    int repair = 0;
    int wanted = 0;  ///< An improvement that an objective asks for.
    /// A city needs no more improved tiles than its size and these.
    int spare_tiles = 0;
    int road_size = 0;     ///< A smaller city gets no road.
    int unpaved_cost = 0;  ///< What a new tile of road counts against one that is there.
    int per_step = 0;      ///< For each tile of the way to the work.
};
HEXMARCH_FIELDS(WorkWeights, per_gain, road, resource, scarce_resource, repair, wanted, spare_tiles,
                road_size, unpaved_cost, per_step)
HEXMARCH_FIELD(WorkWeights::unpaved_cost, .min = 1, .max = 100);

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
    WorkWeights work;
    int detour = 0;  ///< The turns that a way may take beyond one for each tile.
    int tries = 0;   ///< How many targets a goal looks for a way to.
    /// A unit that has been there and back sets out again only this often.
    int rethink_turns = 0;
    /// How long a civilian keeps away from where it saw an enemy soldier.
    int wary_turns = 0;
};
HEXMARCH_FIELDS(GoalWeights, ceiling, be_prisoner, guard_camp, capture_civilian, attack, sack_city,
                pillage, flee, heal, wander, civil, march_turns, work, detour, tries, rethink_turns,
                wary_turns)
HEXMARCH_FIELD(GoalWeights::rethink_turns, .min = 1, .max = 1000);
HEXMARCH_FIELD(GoalWeights::tries, .min = 1, .max = 100);
HEXMARCH_FIELD(GoalWeights::ceiling, .max = 1000);

}  // namespace hexmarch
