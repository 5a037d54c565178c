#pragma once

// The AI's tuning weights. The values are in resources/ruleset/ai.json; docs/ai.md explains them.

#include "core/rules/diplomacy_weights.h"
#include "core/rules/empire_weights.h"
#include "core/rules/goal_weights.h"
#include "core/rules/war_weights.h"

namespace hexmarch {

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
    ConquestWeights conquest;
};
HEXMARCH_FIELDS(AiWeights, influence, sites, goals, empire, war, diplomacy, research, society,
                posts, operations, tactics, opinion, citizens, youth, city_states, conquest)

}  // namespace hexmarch
