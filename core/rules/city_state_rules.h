#pragma once

// A city-state is a player whose `PlayerKind` is minor. That kind says what it gives.

#include <string>

#include "core/rules/ids.h"
#include "core/rules/land.h"

namespace hexmarch {

/// One that a new world may have.
struct CityState {
    std::string key;
    std::string name;
    PlayerKindId kind;
    Losses lost;
};
HEXMARCH_FIELDS(CityState, name, kind, lost)
HEXMARCH_FIELD(CityState::kind, .required = true);

/// How a civilization gains and loses the favour of a city-state, in points of influence.
struct InfluenceRules {
    int friend_at = 30;
    int ally_at = 60;
    int least = 0;
    int most = 100;
    int drift = 0;
    int gold_per_point = 10;
    int production_per_point = 10;
    int barbarian_kill = 0;
    int guarded_radius = 0;
    int quest = 0;
    int quest_every = 0;
    int quest_turns = 1;
    int quest_radius = 0;
    int protected_rest = 0;
    int pledge_turns = 0;
    int aggression = 0;
    int greeting_gold = 0;
};
HEXMARCH_FIELDS(InfluenceRules, friend_at, ally_at, least, most, drift, gold_per_point,
                production_per_point, barbarian_kill, guarded_radius, quest, quest_every,
                quest_turns, quest_radius, protected_rest, pledge_turns, aggression, greeting_gold)
HEXMARCH_FIELD(InfluenceRules::friend_at, .min = 1, .max = 1000);
HEXMARCH_FIELD(InfluenceRules::ally_at, .min = 1, .max = 1000);
HEXMARCH_FIELD(InfluenceRules::least, .min = -1000, .max = 0, .help = "Where an attacker stands.");
HEXMARCH_FIELD(InfluenceRules::most, .min = 1, .max = 1000);
HEXMARCH_FIELD(InfluenceRules::drift, .max = 1000,
               .help = "Hundredths of a point that it moves toward its resting point each turn.");
HEXMARCH_FIELD(InfluenceRules::gold_per_point, .min = 1);
HEXMARCH_FIELD(InfluenceRules::production_per_point, .min = 1,
               .help = "Of the cost of a soldier who is given.");
HEXMARCH_FIELD(InfluenceRules::guarded_radius, .max = 10,
               .help = "A barbarian killed this near its city counts.");
HEXMARCH_FIELD(InfluenceRules::quest_every, .max = 1000,
               .help = "Turns between one quest and the next; 0 for no quests.");
HEXMARCH_FIELD(InfluenceRules::quest_turns, .min = 1, .max = 1000);
HEXMARCH_FIELD(InfluenceRules::quest_radius, .max = 30,
               .help = "How far away a camp or a road may be that it asks about.");
HEXMARCH_FIELD(InfluenceRules::protected_rest, .max = 1000,
               .help = "The resting point of a protector.");
HEXMARCH_FIELD(InfluenceRules::aggression, .max = 1000,
               .help = "Lost with every other city-state by attacking one.");

}  // namespace hexmarch
