#pragma once

#include <cstdint>

#include "core/base/set.h"

/// An id that is written as a key. `what` names its kind in messages.
#define HEXMARCH_KEYED_ID(Name, what, Rep)        \
    struct Name##Tag {                            \
        static constexpr const char* noun = what; \
    };                                            \
    using Name##Id = Id<Name##Tag, Rep>
#define HEXMARCH_RULE_ID(Name, what) HEXMARCH_KEYED_ID(Name, what, std::uint16_t)

namespace hexmarch {

inline constexpr std::size_t max_table_entries = 5000;

HEXMARCH_RULE_ID(Terrain, "terrain");
HEXMARCH_RULE_ID(Feature, "feature");
HEXMARCH_RULE_ID(Resource, "resource");
HEXMARCH_RULE_ID(Improvement, "improvement");
HEXMARCH_RULE_ID(Era, "era");
HEXMARCH_RULE_ID(Tech, "tech");
HEXMARCH_RULE_ID(UnitType, "unit");
HEXMARCH_RULE_ID(UnitGroup, "unit group");
HEXMARCH_RULE_ID(Promotion, "promotion");
HEXMARCH_RULE_ID(Building, "building");
HEXMARCH_RULE_ID(Specialist, "specialist");
HEXMARCH_RULE_ID(Policy, "policy");
HEXMARCH_RULE_ID(Civic, "civic");
HEXMARCH_RULE_ID(Trait, "trait");
HEXMARCH_RULE_ID(RulerTrait, "ruler trait");
HEXMARCH_RULE_ID(Civilization, "civilization");
HEXMARCH_RULE_ID(Personality, "personality");
HEXMARCH_RULE_ID(Difficulty, "difficulty");
HEXMARCH_RULE_ID(PlayerKind, "kind of player");
HEXMARCH_RULE_ID(RuinReward, "reward of ruins");
HEXMARCH_RULE_ID(CityState, "city-state");
HEXMARCH_RULE_ID(Belief, "belief");
HEXMARCH_RULE_ID(Dilemma, "dilemma");
HEXMARCH_RULE_ID(Agent, "agent");

}  // namespace hexmarch
