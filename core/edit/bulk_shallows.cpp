// Shallows along the shores that a brush makes.

#include "core/edit/bulk.h"
#include "core/edit/shapes.h"
#include "core/model/land.h"
#include "core/rules/likeness.h"

namespace hexmarch {
namespace {

/// Null unless the edit paints terrain.
edit::PaintTiles* terrain_painting(Edit& edit) {
    auto* painting = std::get_if<edit::PaintTiles>(&edit);
    return painting && painting->paint.terrain ? painting : nullptr;
}

/// Adds the deep water of the shore that `painted` is part of, on whichever side.
void add_deep_shore(const GameState& state, Tile painted, std::vector<Tile>& shore) {
    const auto deep = [&](Tile tile) {
        return state.map.exists(tile) && (*state.rules)[state.map.terrain[tile]].deep;
    };
    for (const Tile next : state.grid().neighbours(painted)) {
        if (deep(painted) && is_land(state, next)) shore.push_back(painted);
        if (is_land(state, painted) && deep(next)) shore.push_back(next);
    }
}

}  // namespace

TerrainId shallows_of(const Ruleset& rules) {
    if (std::ranges::none_of(rules.terrains, &Terrain::deep)) return {};
    const TerrainId found = terrain_most_like(rules, typical_terrain(Biome::shallows));
    return found && !rules[found].deep && !rules[found].fresh_water ? found : TerrainId();
}

std::vector<Edit> with_shallows(const GameState& state, std::vector<Edit> edits) {
    const TerrainId shallows = shallows_of(*state.rules);
    const Result<Edited> after = apply_edits(state, edits);
    if (!shallows || !after) return edits;

    std::vector<Tile> shore;
    for (Edit& edit : edits) {
        const edit::PaintTiles* painting = terrain_painting(edit);
        if (!painting) continue;
        for (const Tile tile : painting->tiles) add_deep_shore(after->state, tile, shore);
    }
    if (shore.empty()) return edits;
    shore = tidied(std::move(shore));
    // Shallows that stay shallows are never deep in between, and so keep what is on them.
    for (Edit& edit : edits) {
        edit::PaintTiles* painting = terrain_painting(edit);
        if (!painting) continue;
        std::erase_if(painting->tiles, [&](Tile tile) {
            return state.map.terrain[tile] == shallows && std::ranges::binary_search(shore, tile);
        });
    }
    edits.emplace_back(edit::PaintTiles{std::move(shore), {.terrain = shallows}});
    return edits;
}

}  // namespace hexmarch
