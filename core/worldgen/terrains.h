#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch::worldgen {

/// The terrain that the generator lays for each `Biome`, in the order of those. One terrain may
/// serve for several.
struct Terrains {
    TerrainId ocean, coast, lake, grassland, plains, desert, tundra, snow;
};

/// For each biome, the first terrain that claims it. If none does, the one that is most like it.
/// Refuses rules that have no water or no land.
Result<Terrains> terrains_of(const Ruleset& rules);

}  // namespace hexmarch::worldgen
