#include "editor/design/tools/tool.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

ToolIntent drawRiver(const GameState& state, const ToolOptions& options, Stroke stroke) {
    std::vector<Corner> corners;
    for (const Pointer& pointer : stroke) {
        // A drag that leaves the map takes the river all the way to the rim.
        if (!pointer.tile && corners.back().tile)
            corners.push_back(corner_on_rim(state.grid(), corners.back()));
        corners.push_back({pointer.tile, pointer.corner});
    }
    std::vector<Edge> course = course_through(state.grid(), corners);
    if (course.empty()) course.push_back({stroke.front().tile, stroke.front().side});

    const bool erases = options.swatch.erases.has_value();
    edit::PaintRivers rivers;
    for (const auto [tile, side] : course) {
        rivers.pieces.push_back({tile, side, erases ? Flow::none : Flow::clockwise});
    }
    const auto [tile, side] = course.back();
    ToolIntent intent{erases ? "Erase river" : "Draw river", {rivers}, {tile}};
    if (const Tile bank = state.grid().neighbour(tile, side)) intent.cursor.push_back(bank);
    return intent;
}

std::vector<Swatch> riverSwatches(const GameState&) {
    return {{"River", icon("river")}, erasingSwatch("river")};
}

}  // namespace

Tool riverTool() {
    return {.key = "river",
            .name = "River",
            .shortcut = "R",
            .hint = "Drag along the edges from source to mouth, or click a single edge.",
            .on_edges = true,
            .swatches = riverSwatches,
            .intent = drawRiver};
}

}  // namespace hexmarch
