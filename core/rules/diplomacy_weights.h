#pragma once

// How the AI weighs its rivals and their offers.

#include "core/base/fields.h"

namespace hexmarch {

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

}  // namespace hexmarch
