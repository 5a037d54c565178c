#include "core/edit/clip.h"

#include "core/base/change_ids.h"
#include "core/edit/shapes.h"

namespace hexmarch {
namespace {

int sixths_of(int turns) {
    return (turns % 6 + 6) % 6;
}

}  // namespace

Orientation Orientation::then(Orientation next) const {
    return {sixths_of(next.flip ? next.turns - turns : next.turns + turns), flip != next.flip};
}

Axial Orientation::apply(const Grid& grid, Axial step) const {
    if (flip) {
        step = grid.pointy() ? Axial{-step.q - step.r, step.r} : Axial{-step.q, step.q + step.r};
    }
    for (int left = sixths_of(turns); left > 0; --left) step = {-step.r, step.q + step.r};
    return step;
}

Side Orientation::apply(const Grid& grid, Side side) const {
    const Axial step = apply(grid, side_steps[index_of(side)]);
    return static_cast<Side>(std::ranges::find(side_steps, step) - side_steps.begin());
}

Clip clip_of(const GameState& state, std::span<const Tile> tiles, Tile middle) {
    const Grid& grid = state.grid();
    const Box box = box_around(grid, tiles);
    const auto unrolled = [&](Tile tile) {
        Coord coord = grid.coord(tile);
        if (grid.wraps() && coord.x < box.first.x) coord.x += grid.width();
        return grid.to_axial(coord);
    };
    const Axial origin = middle ? unrolled(tiles.front()) + grid.offset(tiles.front(), middle)
                                : grid.to_axial(box.middle());
    Clip clip;
    std::vector<Tile> position(grid.size());
    for (const Tile tile : tiles) {
        position[tile.index()] = Tile(clip.tiles.size());
        const auto [q, r] = unrolled(tile) - origin;
        ClipTile& copy = clip.tiles.emplace_back(ClipTile{q, r, state.map.ground(tile)});
        if (!state.map.beside_river(tile)) continue;
        for (const Side side : all_sides) copy.rivers.push_back(state.map.river({tile, side}));
    }
    const auto take = [&](const auto& pieces, auto& taken) {
        std::ranges::copy_if(pieces, std::back_inserter(taken), [&](const auto& piece) {
            return static_cast<bool>(position[piece.at.index()]);
        });
    };
    take(state.cities, clip.cities);
    take(state.camps, clip.camps);
    take(state.units, clip.units);
    take(state.labels, clip.labels);
    change_ids(clip, [&](Tile tile) { return position[tile.index()]; });
    return clip;
}

std::vector<Tile> landing_of(const Grid& grid, const Clip& clip, Tile at, Orientation orientation) {
    std::vector<Tile> landing;
    landing.reserve(clip.tiles.size());
    std::vector<bool> taken(grid.size());
    for (const ClipTile& each : clip.tiles) {
        const Tile tile = grid.at(grid.axial(at) + orientation.apply(grid, Axial{each.q, each.r}));
        landing.push_back(tile && !taken[tile.index()] ? tile : Tile());
        if (tile) taken[tile.index()] = true;
    }
    return landing;
}

}  // namespace hexmarch
