#include "editor/design/tools/tool.h"

namespace hexmarch {
namespace {

ToolIntent takeSample(const GameState&, const ToolOptions&, Stroke stroke) {
    return {.cursor = {endOf(stroke)}, .sample = endOf(stroke)};
}

bool paints(const Swatch& swatch, const Ground& ground) {
    const edit::Paint& paint = swatch.paint;
    if (paint.owner) return swatch.erases.has_value() == !ground.owner;
    return paint.terrain == ground.terrain || paint.relief == ground.relief ||
           paint.feature == ground.feature || paint.resource == ground.resource ||
           paint.improvement == ground.improvement || paint.road == ground.road;
}

}  // namespace

std::optional<Recipe> recipeFor(const GameState& state, const Tool& tool, Tile tile) {
    if (!tool.swatches) return {};
    const Ground ground = state.map.ground(tile);
    const std::vector<Unit> units = unitsOn(state, tile);
    const std::vector<Swatch> swatches = tool.swatches(state);
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        const Swatch& swatch = swatches[i];
        if (tool.owners == Owners::anyone && !units.empty() && swatch.unit == units.front().type) {
            return Recipe{i, units.front().owner};
        }
        if (paints(swatch, ground)) {
            return Recipe{i, swatch.paint.owner ? ground.owner : PlayerId(),
                          swatch.erases || swatch.paint.relief == Relief::flat};
        }
    }
    return {};
}

Tool eyedropperTool() {
    return {.key = "eyedropper",
            .name = "Pick",
            .shortcut = "K",
            .hint =
                "Click to take up the tool for the topmost thing on a tile; with Shift, for its "
                "terrain.",
            .intent = takeSample};
}

}  // namespace hexmarch
