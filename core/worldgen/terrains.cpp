#include "core/worldgen/terrains.h"

#include "core/rules/likeness.h"

namespace hexmarch::worldgen {

Result<Terrains> terrains_of(const Ruleset& rules) {
    const auto of = [&](Biome biome) { return terrain_most_like(rules, typical_terrain(biome)); };
    using enum Biome;
    const Terrains terrains{of(deep_sea), of(shallows), of(lake), of(moist),
                            of(dry),      of(arid),     of(cold), of(frozen)};
    if (!terrains.ocean || !terrains.plains) {
        return refuse("the generator needs a terrain of {}, which the rules lack",
                      terrains.ocean ? "land" : "water");
    }
    return terrains;
}

}  // namespace hexmarch::worldgen
