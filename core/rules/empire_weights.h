#pragma once

// How the AI weighs what an empire builds, learns and adopts.

#include "core/base/tables.h"
#include "core/rules/effect.h"

namespace hexmarch {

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
    int riders_percent = 0;  ///< Of its soldiers.
    /// How much a warship's strength counts, once the first has been built for exploring.
    int ship_percent = 0;
};
HEXMARCH_FIELDS(EmpireWeights, stats, settler, worker, scout, soldier, wonder_percent,
                wonder_renown, wonder_turns, pursuit_percent, workers_percent, guards_percent,
                scouting_turns, reserve, comfort, usual_cities, head_start, overhead, specialist,
                walls, siege_percent, objective, deterrent_percent, shooters_percent, yardstick,
                crowding, offing, review_turns, audit_turns, great_person_percent, settler_turns,
                settler_daring, reinforce_percent, war_urgency, windfall, guards,
                guards_per_century, post_urgency, project_techs, sample_cities, want_percent,
                need_percent, deficit_percent, unit_turns, settler_size, escorts, tile_gain,
                foresight, place_percent, project_percent, broke_percent, riders_percent,
                ship_percent)
HEXMARCH_FIELD(EmpireWeights::riders_percent, .max = 100);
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

}  // namespace hexmarch
