#pragma once

// How the AI weighs its wars, its operations and its fights.

#include <string>

#include "core/base/fields.h"
#include "core/base/tables.h"

namespace hexmarch {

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

/// Warlords, and those whom they beat. These count only under `victory.capitulation`.
struct ConquestWeights {
    int aggression = 0;  ///< A personality with so much is a warlord from the start.
    int soldiers = 0;    ///< How many more a warlord keeps, once it is of age.
    int zeal = 0;        ///< Added to a warlord's appetite for any war.
    int zeal_per_vassal = 0;
    int resolve = 0;     ///< Counts against a plain peace while the warlord is the stronger.
    int submission = 0;  ///< In gold: what a capitulation is worth to either side.
    /// The plight at which a team capitulates, at the usual aggression. The rest add to a plight.
    int pride = 0;
    int all_cities = 0;  ///< Times the share of its cities that it has lost.
    int capital = 0;
    int per_siege = 0;
    int odds = 0;  ///< The most that the balance of the armies adds or takes off.
    int per_vassal = 0;
    /// An enemy with so many vassals is feared before it has struck a blow.
    int awe = 0;
};
HEXMARCH_FIELDS(ConquestWeights, aggression, soldiers, zeal, zeal_per_vassal, resolve, submission,
                pride, all_cities, capital, per_siege, odds, per_vassal, awe)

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

}  // namespace hexmarch
