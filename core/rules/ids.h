#pragma once

#include <cstdint>

#include "core/base/id.h"

/// A one-byte id that is written as a key. `what` names its kind in messages.
#define HEXMARCH_KEYED_ID(Name, what)             \
    struct Name##Tag {                            \
        static constexpr const char* noun = what; \
    };                                            \
    using Name##Id = Id<Name##Tag, std::uint8_t>

namespace hexmarch {

HEXMARCH_KEYED_ID(Terrain, "terrain");
HEXMARCH_KEYED_ID(Feature, "feature");
HEXMARCH_KEYED_ID(Resource, "resource");
HEXMARCH_KEYED_ID(Improvement, "improvement");
HEXMARCH_KEYED_ID(Tech, "tech");
HEXMARCH_KEYED_ID(UnitType, "unit");
HEXMARCH_KEYED_ID(Promotion, "promotion");
HEXMARCH_KEYED_ID(Building, "building");
HEXMARCH_KEYED_ID(Specialist, "specialist");
HEXMARCH_KEYED_ID(Policy, "policy");
HEXMARCH_KEYED_ID(Civic, "civic");
HEXMARCH_KEYED_ID(Trait, "trait");
HEXMARCH_KEYED_ID(RulerTrait, "ruler trait");
HEXMARCH_KEYED_ID(Civilization, "civilization");
HEXMARCH_KEYED_ID(Personality, "personality");
HEXMARCH_KEYED_ID(Difficulty, "difficulty");
HEXMARCH_KEYED_ID(Agent, "agent");

}  // namespace hexmarch
