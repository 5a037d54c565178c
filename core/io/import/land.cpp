#include "core/model/land.h"

#include "core/io/import/natural_wonders.h"
#include "core/rules/likeness.h"

namespace hexmarch::foreign {
namespace {

/// The most tiles that Civilization V treats as a lake.
constexpr std::size_t largest_lake = 9;

TerrainId lake_of(const Ruleset& rules) {
    const TerrainId like = terrain_most_like(rules, typical_terrain(Biome::lake));
    return like && rules[like].fresh_water ? like : TerrainId();
}

void add_terrain(Import& import, const Plot& plot) {
    const auto terrain = import.take<TerrainId>("terrain", plot.terrain);
    if (!terrain) throw ReadFailure{{"the rules have no terrain like " + *plot.terrain}};
    import.state.map.terrain.set(plot.tile, terrain);
}

/// The land that is commonest around a tile, or failing that, nearest to it.
TerrainId terrain_around(const GameState& state, Tile tile) {
    constexpr int farthest = 3;
    SmallMap<TerrainId, int> counts;
    for (int radius = 1; radius <= farthest && counts.empty(); ++radius) {
        for (const Tile near : state.grid().within(tile, radius)) {
            if (is_land(state, near)) ++counts[state.map.terrain[near]];
        }
    }
    const auto count = [](const auto& entry) { return entry.second; };
    if (!counts.empty()) return std::ranges::max_element(counts, {}, count)->first;
    for (const TerrainId id : state.rules->terrains.ids()) {
        if (!(*state.rules)[id].water) return id;
    }
    throw ReadFailure{{"the rules have no terrain that is land"}};
}

/// A tile holds one feature: its natural wonder's, or else the topmost that the rules have.
FeatureId take_feature(Import& import, const Plot& plot, FeatureId natural_wonder) {
    FeatureId kept = natural_wonder;
    for (const Name name : std::views::reverse(plot.features)) {
        const auto feature = import.take<FeatureId>("features", name);
        if (feature && kept) import.dropped.add("features", "a tile holds only one");
        if (!kept) kept = feature;
    }
    return kept;
}

/// The other games put the Rock of Gibraltar on the shore, and our rules in the sea. Such a wonder
/// is kept by taking the water next to it. None for any other tile.
TerrainId sea_for_wonder(const GameState& stated, Tile tile, FeatureId wonder) {
    if (!wonder || !(*stated.rules)[wonder].water || is_water(stated, tile)) return {};
    for (const Tile near : stated.grid().neighbours(tile)) {
        if (is_water(stated, near) &&
            (*stated.rules)[wonder].terrains.contains(stated.map.terrain[near]))
            return stated.map.terrain[near];
    }
    return {};
}

void count_losses(Import& import, const Plot& plot, const Ground& wanted, const Ground& kept) {
    const auto count = [&](std::string_view what, auto member) {
        if (wanted.*member == kept.*member) return;
        import.dropped.add(what, "they cannot be on the ground beneath them");
    };
    count("features", &Ground::feature);
    count("resources", &Ground::resource);
    count("improvements", &Ground::improvement);
    count("roads", &Ground::road);
    count("works", &Ground::project);
    if (wanted.relief != kept.relief) {
        const Ruleset& rules = *import.state.rules;
        if (is_natural_wonder(rules, kept)) {
            import.changed.add("relief", "a natural wonder takes the place of a hill or mountain",
                               rules[kept.feature].name);
        } else {
            import.changed.add("relief", "raised water lies flat");
        }
    }
    if (plot.railway && kept.road != Road::none) {
        import.changed.add("roads", "railways become roads");
    }
    if (plot.owner && !kept.owner) {
        import.dropped.add("territory", "its owner is not among the players");
    }
}

void add_ground(Import& import, const Plot& plot, TerrainId terrain, FeatureId natural_wonder) {
    const Ruleset& rules = *import.state.rules;
    Ground ground{.terrain = terrain,
                  .relief = plot.relief,
                  .feature = take_feature(import, plot, natural_wonder),
                  .resource = import.take<ResourceId>("resources", plot.resource),
                  .improvement = import.take<ImprovementId>("improvements", plot.improvement),
                  .pillaged = plot.pillaged,
                  .road = plot.road,
                  .owner = import.player(plot.owner),
                  .project = import.take<ImprovementId>("works", plot.project)};
    if (ground.project) {
        constexpr int work_in_a_turn = 100;
        const std::int64_t turns = rules[ground.project].turns;
        ground.progress = static_cast<std::uint16_t>(
            work_in_a_turn * std::clamp<std::int64_t>(turns - plot.project_turns, 0, turns - 1));
    }
    if (ground.resource && plot.amount != rules[ground.resource].usual_amount) {
        ground.amount =
            static_cast<std::uint8_t>(import.limited("resources", plot.amount, 0, UINT8_MAX));
    }
    const Ground formed = well_formed(rules, ground);
    count_losses(import, plot, ground, formed);
    import.state.map.set_ground(plot.tile, formed);
}

/// The water that is joined to `start`, all of which is marked in `seen`.
std::vector<Tile> body_of_water(const GameState& state, Tile start, Layer<bool>& seen) {
    std::vector<Tile> body{start};
    seen.set(start, true);
    for (std::size_t i = 0; i < body.size(); ++i) {
        for (const Tile near : state.grid().neighbours(body[i])) {
            if (!is_water(state, near) || seen[near]) continue;
            seen.set(near, true);
            body.push_back(near);
        }
    }
    return body;
}

void find_lakes(Import& import) {
    GameState& state = import.state;
    const TerrainId lake = lake_of(*state.rules);
    if (!lake || !(*state.rules)[lake].water) return;
    Layer<bool> seen(state.grid().size());
    for (const Tile tile : state.grid().tiles()) {
        if (seen[tile] || !is_water(state, tile)) continue;
        const std::vector<Tile> body = body_of_water(state, tile, seen);
        if (body.size() > largest_lake) continue;
        for (const Tile part : body) state.map.terrain.set(part, lake);
        import.changed.add("terrain", "small bodies of water become lakes, as they are in play", {},
                           static_cast<int>(body.size()));
    }
}

}  // namespace

void import_land(Import& import) {
    for (const Plot& plot : import.source.plots) {
        if (plot.terrain) add_terrain(import, plot);
    }
    const GameState stated = import.state;
    NaturalWonderImport wonders(import);
    for (const Plot& plot : import.source.plots) {
        if (!plot.terrain) {
            import.changed.add("terrain", "a hill or a mountain with none takes that around it");
        }
        TerrainId terrain =
            plot.terrain ? stated.map.terrain[plot.tile] : terrain_around(stated, plot.tile);
        const FeatureId namesake =
            plot.natural_wonder ? wonders.namesake_of(plot.natural_wonder) : FeatureId();
        if (const TerrainId sea = sea_for_wonder(stated, plot.tile, namesake)) {
            import.changed.add("terrain", "the shore becomes water for a wonder of the sea",
                               (*stated.rules)[namesake].name);
            terrain = sea;
        }
        add_ground(import, plot, terrain, wonders.take(plot.natural_wonder, terrain));
    }
    if (!import.source.has_lakes) find_lakes(import);
}

}  // namespace hexmarch::foreign
