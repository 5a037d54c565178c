#include "core/rules/likeness.h"

#include "core/rules/color.h"

namespace hexmarch {
namespace {

int color_gap(const Terrain& a, const Terrain& b) {
    const std::uint32_t first = parse_color(a.color).value_or(0);
    const std::uint32_t second = parse_color(b.color).value_or(0);
    int gap = 0;
    for (const int shift : {0, 8, 16}) {
        gap += std::abs(static_cast<int>(first >> shift & 0xff) -
                        static_cast<int>(second >> shift & 0xff));
    }
    return gap;
}

}  // namespace

Terrain typical_terrain(Biome biome) {
    Terrain terrain;
    switch (biome) {
        case Biome::deep_sea: terrain = {.color = "#123f78", .water = true, .deep = true}; break;
        case Biome::shallows: terrain = {.color = "#2584b0", .water = true}; break;
        case Biome::lake: terrain = {.color = "#3596b8", .water = true, .fresh_water = true}; break;
        case Biome::moist: terrain = {.color = "#62973a", .yields = {2}}; break;
        case Biome::dry: terrain = {.color = "#a9a54b", .yields = {1, 1}}; break;
        case Biome::arid: terrain = {.color = "#dfc283"}; break;
        case Biome::cold: terrain = {.color = "#8b9078", .yields = {1}}; break;
        case Biome::frozen: terrain = {.color = "#e6ecf0"}; break;
    }
    terrain.biomes = {biome};
    return terrain;
}

TerrainId terrain_most_like(const Ruleset& rules, const Terrain& wanted) {
    const auto unlikeness = [&](TerrainId id) {
        const Terrain& terrain = rules[id];
        if (terrain.biomes.intersects(wanted.biomes)) return std::tuple(0, 0, 0);
        const int yields = std::abs(terrain.yields.food - wanted.yields.food) +
                           std::abs(terrain.yields.production - wanted.yields.production);
        return std::tuple(1 + (terrain.deep == wanted.deep ? 0 : 2) +
                              (terrain.fresh_water == wanted.fresh_water ? 0 : 1),
                          yields, color_gap(terrain, wanted));
    };
    TerrainId best;
    for (const TerrainId id : rules.terrains.ids()) {
        if (rules[id].water == wanted.water && (!best || unlikeness(id) < unlikeness(best)))
            best = id;
    }
    return best;
}

}  // namespace hexmarch
