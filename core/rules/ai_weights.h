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
    int comfort = 0;          ///< Less happiness or gold a turn than this is worth more.
    int usual_cities = 0;     ///< A young empire values an effect as if it had so many.
    /// The progress, in percent, that each victory is granted from the start.
    int head_start = 0;
    int overhead = 0;    ///< Added to the cost of whatever a city builds.
    int specialist = 0;  ///< A place for a specialist.
    int walls = 0;       ///< A point of city strength, in a city that a rival could reach.
    /// Scales that, and a soldier's worth, in a city that an army threatens.
    int siege_percent = 0;
    int objective = 0;  ///< Whatever an objective asks for.
    /// Of the strongest neighbour's army: the least that it keeps itself.
    int deterrent_percent = 0;
    int shooters_percent = 0;  ///< Of its soldiers.
    int yardstick = 0;         ///< A soldier of this strength is worth `soldier`.
    int crowding = 0;          ///< With so many cities, a settler is worth half.
    int offing = 0;            ///< An enemy ship this near calls for a warship.
    int review_turns = 0;      ///< How often it looks over each city's citizens and land.
    int audit_turns = 0;       ///< How often it looks for units to disband.
    /// Of what a great person gives, spread over the points that it costs.
    int great_person_percent = 0;
    int settler_turns = 0;   ///< No settler is raised when the game has fewer turns left.
    int settler_daring = 0;  ///< How much unhappiness a new city may bring.
    /// Of the power that a campaign wants: what is built for it in a war.
    int reinforce_percent = 0;
    /// Added to the urgency of a soldier, which is 2 in peace, if an operation lacks one.
    int war_urgency = 0;
    /// With so much gold above the reserve, it buys what no city is building yet.
    int windfall = 0;
    int guards = 0;  ///< The soldiers that it keeps beside those.
    /// More of them for each hundred turns, up to the first hundred, once it has met a rival.
    int guards_per_century = 0;
    /// Added to the urgency of a soldier for each city or settler that lacks one.
    int post_urgency = 0;
    /// With so few techs left to learn, an engineer waits for the victory's project.
    int project_techs = 0;
    /// A larger empire judges its income by so many of its cities.
    int sample_cities = 0;
    /// Of the worth of happiness or gold, when there is less than that.
    int want_percent = 0;
    int need_percent = 0;     ///< The same when there is none.
    int deficit_percent = 0;  ///< Added to that for each point of unhappiness.
    /// A city that needs longer for a unit rather leaves it to another.
    int unit_turns = 0;
    /// A smaller city is less keen to stop growing for a settler.
    int settler_size = 0;
    /// The soldiers that it wants before a settler, beyond one for each settler and each second
    /// city.
    int escorts = 0;
    /// A tile is bought if it beats a city's poorest worked one by this much.
    int tile_gain = 0;
    /// The citizens that it expects a city to gain while a building serves it.
    int foresight = 0;
    /// The share of a specialist's great person points that counts for its building.
    int place_percent = 0;
    /// The worth of an engineer when a victory's project is in sight.
    int project_percent = 0;
    /// The worth of gold while the treasury is about to run out.
    int broke_percent = 0;
};
HEXMARCH_FIELDS(EmpireWeights, stats, settler, worker, scout, soldier, wonder_percent,
                wonder_renown, wonder_turns, pursuit_percent, workers_percent, guards_percent,
                scouting_turns, reserve, comfort, usual_cities, head_start, overhead, specialist,
                walls, siege_percent, objective, deterrent_percent, shooters_percent, yardstick,
                crowding, offing, review_turns, audit_turns, great_person_percent, settler_turns,
                settler_daring, reinforce_percent, war_urgency, windfall, guards,
                guards_per_century, post_urgency, project_techs, sample_cities, want_percent,
                need_percent, deficit_percent, unit_turns, settler_size, escorts, tile_gain,
                foresight, place_percent, project_percent, broke_percent)
HEXMARCH_FIELD(EmpireWeights::foresight, .max = 255);
HEXMARCH_FIELD(EmpireWeights::settler_size, .min = 1, .max = 255);
HEXMARCH_FIELD(EmpireWeights::unit_turns, .min = 1, .max = 1000);
HEXMARCH_FIELD(EmpireWeights::deficit_percent, .max = 1000);
HEXMARCH_FIELD(EmpireWeights::sample_cities, .min = 2);
HEXMARCH_FIELD(EmpireWeights::audit_turns, .min = 1);
HEXMARCH_FIELD(EmpireWeights::review_turns, .min = 1);
HEXMARCH_FIELD(EmpireWeights::offing, .max = 20);
HEXMARCH_FIELD(EmpireWeights::crowding, .min = 1);
HEXMARCH_FIELD(EmpireWeights::yardstick, .min = 1);
HEXMARCH_FIELD(EmpireWeights::shooters_percent, .max = 100);
HEXMARCH_FIELD(EmpireWeights::overhead, .min = 1);
HEXMARCH_FIELD(EmpireWeights::usual_cities, .max = 100);
HEXMARCH_FIELD(EmpireWeights::stats, .min = -10'000);

/// What a young empire makes of some things. Each percentage goes toward 100 as it ages.
struct YouthWeights {
    int turns = 0;  ///< How long it is young.
    int science_percent = 0;
    int culture_percent = 0;
    int wonder_percent = 0;
    int settler_percent = 0;
};
HEXMARCH_FIELDS(YouthWeights, turns, science_percent, culture_percent, wonder_percent,
                settler_percent)
HEXMARCH_FIELD(YouthWeights::turns, .min = 1, .max = 1000);

/// How a city shares its citizens between food and the rest.
struct CitizenWeights {
    int surplus = 0;            ///< The food that a city wants to spare.
    int surplus_percent = 0;    ///< Of its size: added to that.
    int food_rounds = 0;        ///< How often it raises the worth of food by half to get that.
    int idle_food_percent = 0;  ///< Of the worth of food, in a city that is not to grow.
    int haste_percent = 0;      ///< Of the worth of production, in a city that must hurry.
    int specialist_size = 0;    ///< A smaller city keeps no specialist.
};
HEXMARCH_FIELDS(CitizenWeights, surplus, surplus_percent, food_rounds, idle_food_percent,
                haste_percent, specialist_size)
HEXMARCH_FIELD(CitizenWeights::food_rounds, .max = 10);

/// What a tech is worth, beside its effects.
struct ResearchWeights {
    int any_tech = 0;
    /// For each that it opens, and again for each resource that waits for it.
    int improvement = 0;
    int wonder_percent = 0;  ///< Of the worth of a wonder that it opens.
    int onward_percent = 0;  ///< Of the worth of the best tech that it leads to.
    /// Scales the worth of soldiers and walls in a war or under threat.
    int alarm_percent = 0;
    /// A free tech is kept for one that costs so much of the dearest.
    int free_tech_percent = 0;
};
HEXMARCH_FIELDS(ResearchWeights, any_tech, improvement, wonder_percent, onward_percent,
                alarm_percent, free_tech_percent)
HEXMARCH_FIELD(ResearchWeights::free_tech_percent, .max = 100);
HEXMARCH_FIELD(ResearchWeights::onward_percent, .max = 100);

/// What policies, civics and religions are worth, beside their effects.
struct SocietyWeights {
    int policy_held = 0;   ///< For each policy that it has of the same tree.
    int tree_percent = 0;  ///< Of the worth of the policies that an opener leads to.
    int member = 0;        ///< For each player who shares a membership.
    int great_act = 0;     ///< What a change of civics must gain.
    int holy_city = 0;     ///< A holy city counts as so many followers.
    int horizon = 1;       ///< The turns over which a lasting effect is worth its full weight.
    int puppet_below = 0;  ///< With less happiness than this, it makes a puppet of a conquest.
    /// The most, in percent, by which its own taste raises a policy tree or a belief.
    int taste = 0;
};
HEXMARCH_FIELDS(SocietyWeights, policy_held, tree_percent, member, great_act, holy_city, horizon,
                puppet_below, taste)
HEXMARCH_FIELD(SocietyWeights::horizon, .min = 1);

struct CityStateWeights {
    int percent = 0;   ///< Of the worth of what a city-state gives, against what else gold buys.
    int soldier = 0;   ///< For each hundredth of a soldier that it gives in a turn.
    int margin = 0;    ///< The influence that it buys beyond what a rank needs.
    int quest = 0;     ///< Added to the hunt for a camp that a city-state wants cleared.
    int conquest = 0;  ///< Taken off its appetite for a war on a city-state.
};
HEXMARCH_FIELDS(CityStateWeights, percent, soldier, margin, quest, conquest)

/// How soldiers are picked for their posts.
struct PostWeights {
    int per_step = 0;
    int right_kind = 0;       ///< For a shooter as a garrison.
    int discovery_turns = 0;  ///< Until this turn, the first soldier explores.
    int rest_turns = 0;       ///< A retired explorer tries again at this interval.
};
HEXMARCH_FIELDS(PostWeights, per_step, right_kind, discovery_turns, rest_turns)
HEXMARCH_FIELD(PostWeights::rest_turns, .min = 1);

struct WarWeights {
    int first_turn = 0;
    int odds_percent = 0;  ///< How much stronger it must be to start a war.
    int radius = 0;        ///< How far from its own cities it looks for one to take.
    int muster = 0;        ///< How far from that city its army gathers.
    int siege_damage = 0;  ///< What the army must be able to deal the city in a turn.
    int soldiers = 0;      ///< How many more it raises for a war.
    int patience = 0;      ///< A campaign that has not begun is given up at this interval in turns.
    int council_turns = 0;  ///< How often it looks for a city to take.
    int per_treaty = 0;     ///< Taken off its appetite for each treaty that it would break.
    int per_step = 0;       ///< Taken off for each tile between the nearest cities.
    /// Added for each tech by which a rival leads in the last third of the race.
    int per_tech = 0;
    int per_city = 0;        ///< Added for each city by which a rival is known to be larger.
    int grudge_percent = 0;  ///< Of its dislike of the rival.
    /// Its appetite for the cities of a rival that it is already fighting.
    int at_war = 0;
    int capital = 0;       ///< Added for a first capital.
    int last_capital = 0;  ///< Added again if taking it would win the game.
    int unseen_size = 0;   ///< The size that it assumes of a city that it has never seen.
    /// Of a soldier: what it assumes that each city of a rival keeps.
    int unseen_percent = 0;
    /// How many of a rival's nearest cities it weighs, beside the capital.
    int targets = 0;
    int per_turn = 0;  ///< Taken off for each turn that the army would take to raise.
    /// With so many of their soldiers at a city, it does not wait to be attacked.
    int strike_first = 0;
    /// A city of less strength calls for less than `siege_damage`, down to half.
    int stout_city = 0;
    /// For a city across the sea, whose owner cannot easily strike back.
    int overseas = 0;
    /// The share of its preparations for war that it makes while it has several rivals.
    int crowd_percent = 0;
};
HEXMARCH_FIELDS(WarWeights, first_turn, odds_percent, radius, muster, siege_damage, soldiers,
                patience, council_turns, per_treaty, per_step, per_tech, per_city, grudge_percent,
                at_war, capital, last_capital, unseen_size, unseen_percent, targets, per_turn,
                strike_first, stout_city, overseas, crowd_percent)
HEXMARCH_FIELD(WarWeights::stout_city, .min = 1);
HEXMARCH_FIELD(WarWeights::strike_first, .min = 1);
HEXMARCH_FIELD(WarWeights::targets, .max = 100);
HEXMARCH_FIELD(WarWeights::unseen_size, .max = 255);
HEXMARCH_FIELD(WarWeights::council_turns, .min = 1);
HEXMARCH_FIELD(WarWeights::muster, .min = 1, .max = 20);
HEXMARCH_FIELD(WarWeights::patience, .min = 1);

/// How operations are staffed, led and given up.
struct OperationWeights {
    int survey_turns = 0;  ///< How often it charts the land anew.
    int watch_radius = 0;  ///< A foreign soldier this near a city is a menace to it.
    int fresh_turns = 0;   ///< A sighting counts as a menace for so long.
    /// Of its strength: a soldier's menace while it stands in its own land.
    int at_home_percent = 0;
    /// Of one of its own best soldiers: the menace that calls for a defence.
    int alarm_percent = 0;
    int defence_percent = 0;  ///< Of the menace: the strength that a defence wants.
    /// Of the strength known near a city: what an attack on it wants.
    int attack_percent = 0;
    /// An attack with less of the strength near the city is given up.
    int rout_percent = 0;
    /// Of the force: so much must be at the rally point for it to move on.
    int gathered_percent = 0;
    int spread = 0;       ///< A soldier this near the rally point has gathered.
    int stride = 0;       ///< How many tiles the rally point moves at a time.
    int wait_turns = 0;   ///< The longest that it waits at one rally point.
    int raise_turns = 0;  ///< The longest that it takes to raise a force.
    int rest_turns = 0;   ///< A goal that was given up is left alone for so long.
    int camp_soldiers = 0;
    int raid_soldiers = 0;
    int fleet = 0;       ///< The warships that it keeps for a blockade.
    int reach = 0;       ///< How far from a city its raiders and ships range.
    int embarking = 0;   ///< What putting to sea adds to a route, in tiles.
    int under_fire = 0;  ///< What a tile in range of another enemy city adds.
    /// Scales the power that a campaign wants after an attack has failed.
    int regroup_percent = 0;
    int stormers = 0;  ///< The melee units that a campaign sets out with.
    /// For so many soldiers, a marching column may stretch one tile more.
    int file = 0;
    /// What a soldier of a player at peace counts for, unless it is on the doorstep.
    int peace_percent = 0;
    /// The most that a defence takes, of the power that it wants.
    int levy_percent = 0;
    /// It gives up a campaign that would take more of its best soldiers.
    int largest_army = 0;
};
HEXMARCH_FIELDS(OperationWeights, survey_turns, watch_radius, fresh_turns, at_home_percent,
                alarm_percent, defence_percent, attack_percent, rout_percent, gathered_percent,
                spread, stride, wait_turns, raise_turns, rest_turns, camp_soldiers, raid_soldiers,
                fleet, reach, embarking, under_fire, regroup_percent, stormers, file, peace_percent,
                levy_percent, largest_army)
HEXMARCH_FIELD(OperationWeights::file, .min = 1);
HEXMARCH_FIELD(OperationWeights::stormers, .min = 1, .max = 100);
HEXMARCH_FIELD(OperationWeights::regroup_percent, .max = 1000);
HEXMARCH_FIELD(OperationWeights::under_fire, .max = 100);
HEXMARCH_FIELD(OperationWeights::embarking, .max = 100);
HEXMARCH_FIELD(OperationWeights::reach, .max = 20);
HEXMARCH_FIELD(OperationWeights::fleet, .max = 100);
HEXMARCH_FIELD(OperationWeights::raid_soldiers, .max = 100);
HEXMARCH_FIELD(OperationWeights::camp_soldiers, .max = 100);
HEXMARCH_FIELD(OperationWeights::stride, .min = 1, .max = 20);
HEXMARCH_FIELD(OperationWeights::spread, .min = 1, .max = 20);
HEXMARCH_FIELD(OperationWeights::gathered_percent, .max = 100);
HEXMARCH_FIELD(OperationWeights::watch_radius, .max = 30);
HEXMARCH_FIELD(OperationWeights::survey_turns, .min = 1);

/// The search of a fight. Values are in tenths of a point of production.
struct TacticsWeights {
    int nodes = 0;    ///< The positions that one search may judge.
    int contact = 0;  ///< A soldier this near an enemy is in a fight.
    int stops = 0;    ///< The tiles that are tried for a soldier that does not attack.
    /// Of a unit's value: what its health is worth. The rest is its life.
    int wound_percent = 0;
    /// The least value of a unit, for each point of its strength.
    int per_strength = 0;
    int per_level = 0;          ///< Percent added to a unit's value for each promotion earned.
    int precious = 0;           ///< Added for a unit whose loss would fail an objective.
    int barbarian_percent = 0;  ///< Of a barbarian's value.
    int city_health = 0;        ///< A point of the health of a city of its own.
    int city = 0;               ///< Taking or losing a city.
    int seizure = 0;            ///< Taking a civilian or a camp.
    int pillage = 0;
    int caution_percent = 0;  ///< Of the enemy's best reply.
    int daring_percent = 0;   ///< The same for a force that is engaged at its goal.
    int pull = 0;             ///< For each tile between a soldier and where its goal would take it.
    int assault_pull = 0;     ///< The same for a force that is engaged at its goal.
    /// A melee target with so much more health than planned calls for a new search.
    int surprise = 0;
    /// Scales `nodes`, by the key of a difficulty.
    SmallMap<std::string, int> nodes_percent;
    /// Of a besieger's value: what a hundred points of the city's health are worth.
    int walls_percent = 0;
    /// Scales that if the city could fall within three turns.
    int decisive_percent = 0;
    /// Of an enemy melee unit's value, near a city that it could take.
    int stormer_percent = 0;
    /// A city with no more health than this draws the melee units of its besiegers.
    int breach_health = 0;
    int breach_percent = 0;  ///< How much harder it draws them.
    /// Taken off for going round the same few tiles again without a blow.
    int dithering = 0;
    int onward_percent = 0;  ///< What the promotions that one opens count toward it.
    /// What the wounds of its own attacks count for. They heal, if the enemy cannot follow up.
    int own_wounds_percent = 0;
};
HEXMARCH_FIELDS(TacticsWeights, nodes, contact, stops, wound_percent, per_strength, per_level,
                precious, barbarian_percent, city_health, city, seizure, pillage, caution_percent,
                daring_percent, pull, assault_pull, surprise, nodes_percent, walls_percent,
                decisive_percent, stormer_percent, breach_health, breach_percent, dithering,
                onward_percent, own_wounds_percent)
HEXMARCH_FIELD(TacticsWeights::breach_percent, .max = 10'000);
HEXMARCH_FIELD(TacticsWeights::stormer_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::decisive_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::walls_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::assault_pull, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::pull, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::daring_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::caution_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::city_health, .max = 100);
HEXMARCH_FIELD(TacticsWeights::barbarian_percent, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::per_level, .max = 100);
HEXMARCH_FIELD(TacticsWeights::per_strength, .max = 1000);
HEXMARCH_FIELD(TacticsWeights::wound_percent, .max = 100);
HEXMARCH_FIELD(TacticsWeights::stops, .min = 1, .max = 30);
HEXMARCH_FIELD(TacticsWeights::contact, .min = 1, .max = 8);
HEXMARCH_FIELD(TacticsWeights::nodes, .min = 1);

/// What one deed does to an opinion. It fades evenly to nothing.
struct DeedWeights {
    int liking = 0;
    int trust = 0;
    int turns = 0;
};
HEXMARCH_FIELDS(DeedWeights, liking, trust, turns)
HEXMARCH_FIELD(DeedWeights::trust, .min = -1000, .max = 1000);
HEXMARCH_FIELD(DeedWeights::liking, .min = -1000, .max = 1000);

/// Liking is around 0. Trust runs from 0 to 100.
struct OpinionWeights {
    DeedWeights declared_war;
    DeedWeights broke_word;
    DeedWeights took_city;
    DeedWeights seized_civilian;
    DeedWeights pillaged;
    DeedWeights made_peace;
    DeedWeights gave_gift;
    DeedWeights traded;
    DeedWeights made_demand;
    DeedWeights refused_demand;
    DeedWeights paid_tribute;
    int repeats = 0;    ///< A deed counts at most so many times.
    int gift_gold = 0;  ///< So much gold counts as one gift.
    int trust = 0;      ///< Its trust in a stranger.
    int treaty = 0;     ///< Liking for each treaty in force.
    int common_enemy = 0;
    int same_religion = 0;
    /// Taken off both for each soldier at its borders, but the first.
    int per_soldier = 0;
    /// Taken off liking for each tech of a lead in the last third of the race.
    int per_tech = 0;
};
HEXMARCH_FIELDS(OpinionWeights, declared_war, broke_word, took_city, seized_civilian, pillaged,
                made_peace, gave_gift, traded, made_demand, refused_demand, paid_tribute, repeats,
                gift_gold, trust, treaty, common_enemy, same_religion, per_soldier, per_tech)
HEXMARCH_FIELD(OpinionWeights::trust, .max = 100);
HEXMARCH_FIELD(OpinionWeights::gift_gold, .min = 1);
HEXMARCH_FIELD(OpinionWeights::repeats, .max = 100);

/// What the terms of an agreement are worth, in gold.
struct DiplomacyWeights {
    int talk_turns = 0;  ///< Turns between two proposals to the same team.
    int friendship = 0;  ///< Any treaty, before its effect on research.
    int distrust = 0;    ///< Counts against a treaty with a team that it plans to attack.
    int vassal = 0;
    int freedom = 0;
    int luxury = 0;          ///< Per turn of a luxury that it would otherwise lack.
    int spare = 0;           ///< For each turn of any other resource.
    int resolve = 0;         ///< Counts against peace at the start of a war.
    int weariness = 0;       ///< Counts toward peace for each turn of the war.
    int campaign = 0;        ///< Counts against peace while its army is on the march.
    int siege = 0;           ///< Counts toward peace for each of its cities under attack.
    int ruin = 0;            ///< Counts toward peace when it is about to be destroyed.
    int liking_percent = 0;  ///< Of its liking: added to any treaty, and to a peace.
    int least_trust = 0;     ///< With less, it opens no border and joins no pact.
    /// Counts against open borders for each soldier that it knows to be near.
    int army = 0;
    /// Counts against peace for each percent by which it is the stronger.
    int odds = 0;
    /// Being paid for an agreement, which forbids it to attack while that runs.
    int binding = 0;
    int oath = 0;            ///< Counts against a permanent peace.
    int credit_percent = 0;  ///< Of promised gold a turn.
    int tech_percent = 0;    ///< Of its cost: what giving a tech away counts.
    int fear = 0;            ///< The most tribute that it pays to an army that it cannot resist.
    int demand = 0;          ///< The gold that it asks of a rival that it could beat.
    int ruin_cities = 0;     ///< With more cities and its capital, it does not face ruin.
    int whim = 0;            ///< The most that chance adds to an offer's score.
    int embassy = 0;         ///< Counts against showing a capital that has no walls.
    /// It buys no more of a strategic resource than leaves it so many to spare.
    int stock = 0;
    int city = 0;     ///< For one that changes hands in a peace.
    int citizen = 0;  ///< For each citizen of that city.
};
HEXMARCH_FIELDS(DiplomacyWeights, talk_turns, friendship, distrust, vassal, freedom, luxury, spare,
                resolve, weariness, campaign, siege, ruin, liking_percent, least_trust, army, odds,
                binding, oath, credit_percent, tech_percent, fear, demand, ruin_cities, whim,
                embassy, stock, city, citizen)
HEXMARCH_FIELD(DiplomacyWeights::credit_percent, .max = 100);
HEXMARCH_FIELD(DiplomacyWeights::least_trust, .max = 100);
HEXMARCH_FIELD(DiplomacyWeights::talk_turns, .min = 1);

struct AiWeights {
    InfluenceWeights influence;
    SiteWeights sites;
    GoalWeights goals;
    EmpireWeights empire;
    WarWeights war;
    DiplomacyWeights diplomacy;
    ResearchWeights research;
    SocietyWeights society;
    PostWeights posts;
    OperationWeights operations;
    TacticsWeights tactics;
    OpinionWeights opinion;
    CitizenWeights citizens;
    YouthWeights youth;
    CityStateWeights city_states;
};
HEXMARCH_FIELDS(AiWeights, influence, sites, goals, empire, war, diplomacy, research, society,
                posts, operations, tactics, opinion, citizens, youth, city_states)

}  // namespace hexmarch
