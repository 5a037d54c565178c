#include <QPolygonF>

#include "editor/design/tools/tool.h"
#include "editor/kit/look.h"

namespace hexmarch {
namespace {

/// Shift adds the tiles to the selection, and Ctrl takes them out of it.
ToolIntent selecting(std::vector<Tile> tiles, const ToolOptions& options, Stroke stroke) {
    tiles = tidied(std::move(tiles));
    std::vector<Tile> selection;
    if (stroke.front().control) {
        std::ranges::set_difference(options.selection, tiles, std::back_inserter(selection));
    } else if (stroke.front().shift) {
        std::ranges::set_union(options.selection, tiles, std::back_inserter(selection));
    } else {
        selection = std::move(tiles);
    }
    return {.cursor = {endOf(stroke)}, .selection = std::move(selection)};
}

ToolIntent selectBox(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const std::vector<Coord> way = unrolled(state.grid(), stroke);
    return selecting(tiles_in(state.grid(), Box::between(way.front(), way.back())), options,
                     stroke);
}

ToolIntent selectOrMove(const GameState& state, const ToolOptions& options, Stroke stroke) {
    if (stroke.front().tile == endOf(stroke)) return selectBox(state, options, stroke);
    std::optional<ToolIntent> move = moveArmyAlong(state, options.selection, stroke);
    if (!move) move = moveAlong(state, stroke);
    return move ? *std::move(move) : selectBox(state, options, stroke);
}

/// Selects the tiles that the pointer crossed, and those whose centres it enclosed.
ToolIntent selectLasso(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const Grid& grid = state.grid();
    const auto centre = [&](Coord at) { return QPointF(grid.centre(at).x, grid.centre(at).y); };
    const std::vector<Coord> way = unrolled(grid, stroke);
    QPolygonF loop;
    std::vector<Tile> rim;
    for (const Coord at : way) {
        loop << centre(at);
        rim.push_back(grid.at(at));
    }
    rim.push_back(rim.front());
    std::vector<Tile> tiles = sweep(grid, rim, 0);

    const auto [west, east] = std::ranges::minmax(way, {}, &Coord::x);
    const auto [north, south] = std::ranges::minmax(way, {}, &Coord::y);
    for (int y = north.y; y <= south.y; ++y) {
        for (int x = west.x; x <= east.x; ++x) {
            if (loop.containsPoint(centre({x, y}), Qt::WindingFill)) tiles.push_back(grid.at(x, y));
        }
    }
    return selecting(std::move(tiles), options, stroke);
}

ToolIntent selectAlike(const GameState& state, const ToolOptions& options, Stroke stroke) {
    const std::vector<Tile> tiles = flood(state, endOf(stroke), options.swatch.likeness);
    ToolIntent intent = selecting(tiles, options, stroke);
    intent.extent = tiles;
    return intent;
}

std::vector<Swatch> likenesses(const GameState&) {
    const auto by = [](const char* name, const char* picture, Likeness likeness) {
        return Swatch{.name = name, .icon = icon(picture), .likeness = likeness};
    };
    return {by("Same terrain", "terrain", Likeness::terrain),
            by("Same terrain, relief and feature", "feature", Likeness::cover),
            by("One land, or one water", "whole_map", Likeness::shore),
            by("Same owner", "territory", Likeness::owner)};
}

}  // namespace

std::vector<Tool> selectingTools() {
    const QString more = " Shift adds to the selection; Ctrl takes from it.";
    return {{.key = "select",
             .name = "Select",
             .shortcut = "V",
             .hint = "Click a tile for its properties. Drag a piece or a selected army. "
                     "Double-click renames.",
             .intent = selectOrMove},
            {.key = "box",
             .name = "Box",
             .shortcut = "Q",
             .hint = "Drag from corner to corner." + more,
             .intent = selectBox},
            {.key = "lasso",
             .name = "Lasso",
             .shortcut = "A",
             .hint = "Drag around the tiles." + more,
             .intent = selectLasso},
            {.key = "wand",
             .name = "Wand",
             .shortcut = "W",
             .hint = "Click to select a stretch of like tiles." + more,
             .swatches = likenesses,
             .intent = selectAlike}};
}

}  // namespace hexmarch
