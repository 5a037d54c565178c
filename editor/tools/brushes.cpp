#include "core/base/text.h"
#include "editor/document/look.h"
#include "editor/document/text.h"
#include "editor/tools/tool.h"

namespace hexmarch {
namespace {

/// Every tile that the brush passes over. The pointer's reports may lie far apart.
std::vector<Tile> sweep(const Grid& grid, Stroke stroke, int radius) {
    std::vector<Tile> swept;
    std::vector<bool> seen(grid.size());
    Tile last;
    for (const Pointer& pointer : stroke) {
        const Tile from = std::exchange(last, pointer.tile);
        if (!pointer.tile || from == pointer.tile) continue;
        for (const Tile centre : grid.line(from ? from : pointer.tile, pointer.tile)) {
            for (const Tile tile : grid.within(centre, radius)) {
                if (!seen[tile.index()]) swept.push_back(tile);
                seen[tile.index()] = true;
            }
        }
    }
    return swept;
}

Intent paint(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Swatch& swatch = options.swatch;
    Intent intent{
        .label = swatch.erases ? "Erase " + *swatch.erases : "Paint " + swatch.name.toLower(),
        .cursor = sweep(state.grid(), stroke.last(1), options.radius)};
    edit::PaintTiles painting{sweep(state.grid(), stroke, options.radius), swatch.paint};
    if (swatch.paint.owner && !swatch.erases)
        painting.paint.owner = ownerFor(state, options, intent);
    intent.edits.emplace_back(std::move(painting));
    return intent;
}

Swatch eraser(const QString& what, const edit::Paint& paint) {
    return {.name = "Erase", .icon = icon("erase"), .paint = paint, .erases = what};
}

/// A swatch for each entry of one of the ruleset's tables, and one that erases.
template <AnyId I>
std::vector<Swatch> tableSwatches(const GameState& state, std::optional<I> edit::Paint::*part) {
    const QString noun = I::tag::noun;
    std::vector<Swatch> swatches;
    for (const I id : state.roster(I()).ids()) {
        swatches.push_back(
            {nameOf(state, id), icon(noun + '-' + qs((*state.rules)[id].key), noun)});
        swatches.back().paint.*part = id;
    }
    swatches.push_back(eraser(noun, {}));
    swatches.back().paint.*part = I();
    return swatches;
}

std::vector<Swatch> terrains(const GameState& state) {
    std::vector<Swatch> swatches;
    for (const bool water : {false, true}) {
        for (const TerrainId id : state.rules->terrains.ids()) {
            const Terrain& terrain = (*state.rules)[id];
            if (terrain.water != water) continue;
            swatches.push_back({qs(terrain.name), colorIcon(qs(terrain.color)), {.terrain = id}});
        }
    }
    swatches.push_back(eraser("to void", {.terrain = TerrainId()}));
    return swatches;
}

std::vector<Swatch> reliefs(const GameState&) {
    std::vector<Swatch> swatches;
    for (const Relief relief : {Relief::hill, Relief::mountain, Relief::flat}) {
        const std::string_view key = key_of(relief);
        swatches.push_back({qs(humanize(key)), icon("relief-" + qs(key)), {.relief = relief}});
    }
    return swatches;
}

std::vector<Swatch> features(const GameState& state) {
    return tableSwatches(state, &edit::Paint::feature);
}

std::vector<Swatch> resources(const GameState& state) {
    return tableSwatches(state, &edit::Paint::resource);
}

std::vector<Swatch> improvements(const GameState& state) {
    std::vector<Swatch> swatches = tableSwatches(state, &edit::Paint::improvement);
    std::erase_if(swatches, [&](const Swatch& swatch) {
        return !swatch.erases && swatch.paint.improvement == state.rules->road;
    });
    return swatches;
}

std::vector<Swatch> roads(const GameState&) {
    return {{"Road", icon("road"), {.road = Road::intact}},
            {"Pillaged road", icon("pillage"), {.road = Road::pillaged}},
            eraser("road", {.road = Road::none})};
}

std::vector<Swatch> territory(const GameState&) {
    return {{"Territory", icon("territory"), {.owner = PlayerId()}},
            eraser("territory", {.owner = PlayerId()})};
}

}  // namespace

std::vector<Tool> brushTools() {
    const auto brush = [](const char* key, const char* name, const char* shortcut,
                          const QString& what, auto swatches, Owners owners = Owners::none) {
        return Tool{.key = key,
                    .name = name,
                    .shortcut = shortcut,
                    .hint = "Drag to paint " + what + ". [ and ] size the brush; Esc cancels.",
                    .sized = true,
                    .owners = owners,
                    .swatches = swatches,
                    .intent = paint};
    };
    return {brush("terrain", "Terrain", "T", "land and water", terrains),
            brush("relief", "Relief", "H", "hills and mountains", reliefs),
            brush("feature", "Feature", "F", "forest, marsh and the like", features),
            brush("resource", "Resource", "O", "resources", resources),
            brush("improvement", "Improve", "I", "farms, mines and the like", improvements),
            brush("road", "Road", "P", "roads", roads),
            brush("territory", "Territory", "L", "a player's land", territory, Owners::players)};
}

}  // namespace hexmarch
