#include "core/base/text.h"
#include "editor/design/tools/tool.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

/// Decides which neighbouring tiles a fill spreads into.
Likeness likenessFor(const Swatch& swatch) {
    if (swatch.paint.terrain) return Likeness::terrain;
    if (swatch.paint.owner) return Likeness::owner;
    return swatch.paint == edit::Paint() ? Likeness::shore : Likeness::cover;
}

/// The tiles that a stroke covers. It also gives `intent` its cursor.
std::vector<Tile> covered(const GameState& state, const ToolOptions& options, Stroke stroke,
                          ToolIntent& intent) {
    const Tile end = endOf(stroke);
    std::vector<Tile> way;
    if (options.shape == BrushShape::fill) {
        const std::span<const Tile> selection = options.selection;
        const bool inside = selection.size() > 1 && std::ranges::binary_search(selection, end);
        intent.cursor = {end};
        intent.extent = inside ? std::vector(selection.begin(), selection.end())
                               : flood(state, end, likenessFor(options.swatch));
        return intent.extent;
    }
    if (options.shape == BrushShape::brush) {
        std::ranges::transform(stroke, std::back_inserter(way), &Pointer::tile);
    } else if (options.swatch.paint.road && !options.swatch.erases) {
        way = road_between(state, stroke.front().tile, end);
    } else {
        way = {stroke.front().tile, end};
    }
    intent.cursor = sweep(state.grid(), std::array{stroke.back().tile}, options.radius);
    return sweep(state.grid(), way, options.radius);
}

ToolIntent paint(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Swatch& swatch = options.swatch;
    const QString verb = options.shape == BrushShape::fill ? "Fill with " : "Paint ";
    ToolIntent intent{swatch.erases ? "Erase " + *swatch.erases : verb + swatch.name.toLower()};
    edit::PaintTiles painting{covered(state, options, stroke, intent), swatch.paint};
    if (swatch.paint.owner && !swatch.erases) {
        painting.paint.owner = ownerFor(state, options, intent);
    }
    intent.edits.emplace_back(std::move(painting));
    return intent;
}

ToolIntent explore(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const bool explored = !options.swatch.erases;
    ToolIntent intent{explored ? "Paint exploration" : "Erase exploration"};
    const PlayerId player = ownerFor(state, options, intent);
    intent.edits.emplace_back(
        edit::Explore{player, covered(state, options, stroke, intent), explored});
    return intent;
}

ToolIntent clearAway(const GameState& state, const ToolOptions& options, Stroke stroke) {
    ToolIntent intent{"Erase " + options.swatch.name.toLower()};
    intent.edits.emplace_back(
        edit::Clear{covered(state, options, stroke, intent), options.swatch.depth});
    return intent;
}

QString pictureOf(const Feature& feature) {
    return "feature-" + qs(key_of(feature.growth));
}
QString pictureOf(const Resource& resource) {
    return iconName(resource.icon);
}
QString pictureOf(const Improvement& improvement) {
    return iconName(improvement.icon, "improvement-" + qs(key_of(improvement.model)));
}

/// A swatch for each entry of one of the ruleset's tables, and one that erases.
template <AnyId I>
std::vector<Swatch> tableSwatches(const GameState& state, std::optional<I> edit::Paint::*part) {
    const QString noun = I::tag::noun;
    std::vector<Swatch> swatches;
    for (const I id : state.roster(I()).ids()) {
        swatches.push_back({nameOf(state, id), icon(pictureOf((*state.rules)[id]), noun)});
        swatches.back().paint.*part = id;
    }
    swatches.push_back(erasingSwatch(noun));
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
    swatches.push_back(erasingSwatch("to void", {.terrain = TerrainId()}));
    return swatches;
}

std::vector<Swatch> reliefs(const GameState&) {
    std::vector<Swatch> swatches;
    for (const Relief relief : {Relief::hill, Relief::mountain, Relief::flat}) {
        const std::string_view key = key_of(relief);
        swatches.push_back({titled(key), icon("relief-" + qs(key)), {.relief = relief}});
    }
    return swatches;
}

std::vector<Swatch> features(const GameState& state) {
    std::vector<Swatch> swatches = tableSwatches(state, &edit::Paint::feature);
    std::erase_if(swatches, [&](const Swatch& swatch) {
        const FeatureId id = swatch.paint.feature.value_or(FeatureId());
        return id && (*state.rules)[id].wonder;
    });
    return swatches;
}

std::vector<Swatch> resources(const GameState& state) {
    return tableSwatches(state, &edit::Paint::resource);
}

std::vector<Swatch> improvements(const GameState& state) {
    std::vector<Swatch> swatches = tableSwatches(state, &edit::Paint::improvement);
    std::erase_if(swatches, [&](const Swatch& swatch) {
        const Ruleset& rules = *state.rules;
        const ImprovementId id = swatch.paint.improvement.value_or(ImprovementId());
        return id && (id == rules.road || rules[id].clearing || rules[id].ruins);
    });
    return swatches;
}

std::vector<Swatch> roads(const GameState&) {
    return {{"Road", icon("road"), {.road = Road::intact}},
            {"Pillaged road", icon("pillage"), {.road = Road::pillaged}},
            erasingSwatch("road", {.road = Road::none})};
}

std::vector<Swatch> territory(const GameState&) {
    return {{"Territory", icon("territory"), {.owner = PlayerId()}},
            erasingSwatch("territory", {.owner = PlayerId()})};
}

std::vector<Swatch> exploration(const GameState&) {
    return {{"Explored", icon("explore")}, erasingSwatch("exploration")};
}

std::vector<Swatch> depths(const GameState&) {
    using edit::Depth;
    return {{.name = "All but the land", .icon = icon("erase"), .depth = Depth::contents},
            {.name = "Units, cities and camps", .icon = icon("unit"), .depth = Depth::pieces},
            {.name = "Everything", .icon = icon("terrain"), .depth = Depth::land}};
}

}  // namespace

Tool exploreTool() {
    return {.key = "explore",
            .name = "Explore",
            .shortcut = "D",
            .hint =
                "Drag to paint what a player has explored. View As, above the map, shows the "
                "map as that player knows it.",
            .sized = true,
            .explores = true,
            .owners = Owners::players,
            .swatches = exploration,
            .intent = explore};
}

Tool eraserTool() {
    return {.key = "erase",
            .name = "Eraser",
            .shortcut = "E",
            .hint = "Drag to clear tiles. What would go is hatched first.",
            .sized = true,
            .swatches = depths,
            .intent = clearAway};
}

std::vector<Tool> brushTools() {
    const auto brush = [](const char* key, const char* name, const char* shortcut,
                          const QString& what, auto swatches, Owners owners = Owners::none) {
        return Tool{
            .key = key,
            .name = name,
            .shortcut = shortcut,
            .hint = "Drag to paint " + what +
                    ". [ and ] size the brush, a right click picks from the map, and Esc cancels.",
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
            brush("road", "Road", "P", "a road, which as a Line finds its own way", roads),
            brush("territory", "Territory", "L", "a player's land", territory, Owners::players)};
}

}  // namespace hexmarch
