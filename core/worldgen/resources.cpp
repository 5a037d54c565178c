#include "core/worldgen/resources.h"

#include "core/model/land.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

/// Deposits for each tile of land, by kind.
constexpr std::array<float, 3> densities{0.125F, 0.06F, 0.04F};
constexpr int deposits_per_homeland = 5;
constexpr int homeland_radius = 6;

float usual_count(const GameState& state, ResourceKind kind) {
    const auto land = std::ranges::count_if(state.grid().tiles(),
                                            [&](Tile tile) { return is_land(state, tile); });
    return densities[index_of(kind)] * static_cast<float>(land);
}

bool is_dug(const Ruleset& rules, const Resource& resource) {
    if (!resource.improvement) return false;
    const WorksModel model = rules[resource.improvement].model;
    return model == WorksModel::mine || model == WorksModel::quarry;
}

/// The tiles that can bear a resource, in a random order in which the likelier tend to come first.
std::vector<Tile> sites_for(const GameState& state, ResourceId id, const std::vector<Tile>& usable,
                            const Raster& likelihood, Dice& dice) {
    std::vector<std::pair<float, Tile>> draws;
    for (const Tile tile : usable) {
        if (!can_bear(state, tile, id)) continue;
        const float weight = (*state.rules)[id].water ? 1 : likelihood[tile.value];
        if (weight > 0) draws.emplace_back(-std::log(1 - uniform(dice)) / weight, tile);
    }
    std::ranges::sort(draws);
    std::vector<Tile> sites;
    sites.reserve(draws.size());
    for (const auto& draw : draws) sites.push_back(draw.second);
    return sites;
}

/// Puts up to `count` deposits on the first sites that are not crowded.
int place(GameState& state, ResourceId id, const std::vector<Tile>& sites, int count, Dice& dice) {
    const Resource& resource = (*state.rules)[id];
    int placed = 0;
    const auto try_at = [&](Tile tile) {
        int others = 0;
        for (const Tile near : state.grid().neighbours(tile)) {
            if (near && state.map.resource[near]) others += state.map.resource[near] == id ? 2 : 1;
        }
        if (placed == count || others > 1 || state.map.resource[tile]) return false;
        state.map.resource.set(tile, id);
        if (resource.kind == ResourceKind::strategic) {
            const int amount = resource.usual_amount + dice.between(-1, 2);
            state.map.amount.set(tile, static_cast<std::uint8_t>(std::clamp(amount, 1, 255)));
        }
        ++placed;
        return true;
    };

    std::vector<int> rank(state.grid().size(), -1);
    for (int i = 0; i < std::ssize(sites); ++i) rank[sites[i].index()] = i;
    for (const Tile site : sites) {
        if (placed == count) break;
        if (!try_at(site) || resource.kind != ResourceKind::luxury) continue;
        TileList homeland = state.grid().within(site, homeland_radius);
        std::ranges::sort(homeland, {}, [&](Tile tile) { return rank[tile.index()]; });
        int left = deposits_per_homeland - 1;
        for (const Tile tile : homeland) {
            if (left > 0 && rank[tile.index()] >= 0 && try_at(tile)) --left;
        }
    }
    return placed;
}

}  // namespace

Raster fertility_of(const GameState& state) {
    constexpr int reach = 3;
    const auto from_water = steps_from(
        state.grid(), [&](Tile t) { return is_land(state, t) && has_fresh_water(state, t); },
        reach);
    Raster fertility = tile_raster(state.grid());
    for (const Tile tile : state.grid().tiles()) {
        const Ground ground = state.map.ground(tile);
        if (!is_habitable(*state.rules, ground)) continue;
        const Yields& yields = (*state.rules)[ground.terrain].yields;
        const float soil = std::clamp(0.25F * yields.food + 0.1F * yields.production, 0.F, 0.5F);
        fertility[tile.value] = soil + 0.5F * (reach - from_water[tile.index()]) / reach;
    }
    return fertility;
}

Raster ore_of(const GameState& state) {
    Raster ore = tile_raster(state.grid());
    for (const Tile tile : state.grid().tiles()) {
        ore[tile.value] = static_cast<float>(index_of(state.map.relief[tile])) / 2;
    }
    ore = blurred(ore, 2);
    for (float& value : ore.values) value = std::clamp(0.05F + 2 * value, 0.F, 1.F);
    return ore;
}

Set<ResourceKind> scarce_kinds(const GameState& state) {
    Set<ResourceKind> scarce;
    for (const ResourceKind kind : enum_values<ResourceKind>) {
        const auto held = std::ranges::count_if(state.map.resource, [&](ResourceId id) {
            return id && (*state.rules)[id].kind == kind;
        });
        scarce.set(kind, static_cast<float>(4 * held) < usual_count(state, kind));
    }
    return scarce;
}

bool can_bear(const GameState& state, Tile tile, ResourceId resource) {
    const Ground ground = state.map.ground(tile);
    const Resource& kind = (*state.rules)[resource];
    return !ground.resource && !ground.improvement && matches(kind.found_on, ground) &&
           !is_natural_wonder(*state.rules, ground) && !is_impassable(*state.rules, ground) &&
           is_water(*state.rules, ground) == kind.water;
}

int scatter_resources(GameState& state, Set<ResourceKind> kinds, const Raster& ore,
                      const Raster& fertility) {
    const Ruleset& rules = *state.rules;
    const auto offshore = steps_from(
        state.grid(), [&](Tile t) { return is_land(state, t); }, 3);
    std::vector<Tile> usable;
    for (const Tile tile : state.grid().tiles()) {
        if (offshore[tile.index()] < 3) usable.push_back(tile);
    }

    int placed = 0;
    // The rarest kinds choose first.
    for (const ResourceKind kind : enum_values<ResourceKind> | std::views::reverse) {
        if (!kinds.contains(kind)) continue;
        Dice dice(state.header.seed, "resources", index_of(kind));
        // A resource with a wide habitat is commoner, though not in proportion.
        std::vector<std::pair<ResourceId, std::vector<Tile>>> sites;
        float shares = 0;
        for (const ResourceId id : rules.resources.ids()) {
            if (rules[id].kind != kind) continue;
            const Raster& likelihood = is_dug(rules, rules[id]) ? ore : fertility;
            sites.emplace_back(id, sites_for(state, id, usable, likelihood, dice));
            shares += std::sqrt(static_cast<float>(sites.back().second.size()));
        }
        const float each = usual_count(state, kind) / std::max(shares, 1.F);
        for (const auto& [id, tiles] : sites) {
            const float count = each * std::sqrt(static_cast<float>(tiles.size()));
            placed += place(state, id, tiles, static_cast<int>(std::ceil(count)), dice);
        }
    }
    return placed;
}

void replace_resources(GameState& state, const Raster& ore, const Raster& fertility) {
    state.map.resource = Layer<ResourceId>(state.grid().size());
    state.map.amount = Layer<std::uint8_t>(state.grid().size());
    scatter_resources(state, {ResourceKind::bonus, ResourceKind::luxury, ResourceKind::strategic},
                      ore, fertility);
}

void lay_resources(World& world) {
    GameState& state = world.state;
    // Ore follows uplift, even where the ranges have since eroded flat.
    world.ore = per_tile(blurred(world.uplift, 2 * cells_per_tile), state.grid());
    for (float& value : world.ore.values) value = std::clamp(0.05F + value, 0.F, 1.F);
    world.fertility = fertility_of(state);
    replace_resources(state, world.ore, world.fertility);
}

}  // namespace hexmarch::worldgen
