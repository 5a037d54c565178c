// The tools for what explorers come upon: ruins, natural wonders and city-states.

#include "core/edit/city_states.h"
#include "core/model/land.h"
#include "editor/design/tools/tool.h"
#include "editor/kit/entry_icons.h"
#include "editor/kit/look.h"
#include "editor/kit/text.h"

namespace hexmarch {
namespace {

ToolIntent placeDiscovery(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Swatch& swatch = options.swatch;
    const Tile at = endOf(stroke);
    ToolIntent intent{.label = "Place " + swatch.name, .cursor = {at}};
    edit::Paint paint = swatch.paint;
    if (swatch.erases) {
        const Ground ground = state.map.ground(at);
        if (is_natural_wonder(*state.rules, ground)) paint.feature = FeatureId();
        if (has_ruins(*state.rules, ground)) paint.improvement = ImprovementId();
        intent.label = "Erase " + *swatch.erases;
    }
    intent.unique = !swatch.erases && paint.feature;
    if (paint != edit::Paint()) intent.edits = {edit::PaintTiles{{at}, paint}};
    return intent;
}

std::vector<Swatch> discoverySwatches(const GameState& state) {
    const Ruleset& rules = *state.rules;
    std::vector<Swatch> swatches;
    for (const ImprovementId id : rules.improvements.ids()) {
        if (!rules[id].ruins) continue;
        const QString picture = iconName(rules[id].icon, "improvement-ruins");
        swatches.push_back({nameOf(state, id), icon(picture, "wonder"), {.improvement = id}});
    }
    for (const FeatureId id : rules.features.ids()) {
        if (!rules[id].wonder) continue;
        const QString picture = "natural-" + qs(key_of(rules[id].model));
        swatches.push_back({nameOf(state, id), icon(picture, "relief-mountain"), {.feature = id}});
    }
    swatches.push_back(erasingSwatch("ruins or natural wonder"));
    return swatches;
}

ToolIntent placeCityState(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Swatch& swatch = options.swatch;
    const Tile at = endOf(stroke);
    const std::string name = swatch.entry ? name_of(state, swatch.entry) : std::string();
    ToolIntent intent{.cursor = {at}, .selection = std::vector{at}, .unique = true};
    Result<Edits> edits = add_city_state(state, {at, swatch.kind, name});
    if (!edits) {
        intent.refusal = sentence(edits.error());
        return intent;
    }
    intent.label = "Place " + qs(std::get<edit::PutPlayer>(edits->front()).player.name);
    intent.edits = *std::move(edits);
    return intent;
}

std::vector<Swatch> cityStateSwatches(const GameState& state) {
    const Ruleset& rules = *state.rules;
    std::vector<Swatch> swatches;
    for (const PlayerKindId id : rules.player_kinds.ids()) {
        if (rules[id].minor)
            swatches.push_back({.name = nameOf(state, id), .icon = icon("city_state"), .kind = id});
    }
    for (const CityStateId id : rules.city_states.ids()) {
        const PlayerKindId kind = rules[id].kind;
        swatches.push_back({.name = nameOf(state, id) + ", " + titled(rules[kind].key).toLower(),
                            .icon = icon("city"),
                            .kind = kind,
                            .entry = id});
    }
    return swatches;
}

}  // namespace

Tool discoveryTool() {
    return {.key = "wonder",
            .name = "Wonder",
            .shortcut = "Shift+F",
            .hint = "Click to place ruins or a natural wonder.",
            .swatches = discoverySwatches,
            .intent = placeDiscovery};
}

Tool cityStateTool() {
    return {.key = "city_state",
            .name = "City-state",
            .shortcut = "Shift+C",
            .hint =
                "Click free land to place a city-state with its city and garrison. A kind takes "
                "the next unused name.",
            .swatches = cityStateSwatches,
            .intent = placeCityState};
}

}  // namespace hexmarch
