#include "editor/design/tools/tool.h"

#include "editor/kit/look.h"

namespace hexmarch {

Tile endOf(Stroke stroke) {
    const auto on_map = [](const Pointer& pointer) { return static_cast<bool>(pointer.tile); };
    return std::find_if(stroke.rbegin(), stroke.rend(), on_map)->tile;
}

std::vector<Coord> unrolled(const Grid& grid, Stroke stroke) {
    std::vector<Coord> way;
    for (const Pointer& pointer : stroke) {
        if (!pointer.tile) continue;
        Coord next = grid.coord(pointer.tile);
        if (grid.wraps() && !way.empty()) {
            const double laps = static_cast<double>(way.back().x - next.x) / grid.width();
            next.x += grid.width() * static_cast<int>(std::lround(laps));
        }
        way.push_back(next);
    }
    return way;
}

Swatch erasingSwatch(const QString& what, const edit::Paint& paint) {
    return {.name = "Erase", .icon = icon("erase"), .paint = paint, .erases = what};
}

PlayerId ownerFor(const GameState& state, const ToolOptions& options, ToolIntent& intent) {
    if (options.owner) return options.owner;
    intent.edits.emplace_back(new_player(state));
    return PlayerId(state.players.size());
}

}  // namespace hexmarch
