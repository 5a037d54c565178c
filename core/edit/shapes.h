#pragma once

// The sets of tiles that tools act on. All of them cross the seam of a wrapped map.

#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// The tiles sorted and without duplicates.
std::vector<Tile> tidied(std::vector<Tile> tiles);

/// The tiles that a brush covers moving straight from each tile of `way` to the next. An empty tile
/// id lifts the brush.
std::vector<Tile> sweep(const Grid& grid, std::span<const Tile> way, int radius);

/// Columns and rows, both ends included. On a wrapped map the columns may run past the seam.
struct Box {
    Coord first;
    Coord last;

    static Box between(Coord a, Coord b);
    Coord middle() const { return {(first.x + last.x) / 2, (first.y + last.y) / 2}; }
};
std::vector<Tile> tiles_in(const Grid& grid, const Box& box);
/// The smallest box around one or more tiles.
Box box_around(const Grid& grid, std::span<const Tile> tiles);

/// How tiles are compared. `cover` is terrain, relief and feature together; `shore` only tells land
/// from water, which `owner` also does.
HEXMARCH_ENUM(Likeness, terrain, cover, shore, owner)
bool alike(const GameState& state, Tile a, Tile b, Likeness likeness);
/// The tiles like `start` that can be reached from it over such tiles.
std::vector<Tile> flood(const GameState& state, Tile start, Likeness likeness);

/// The easiest way over land, which prefers roads. A straight line where there is none.
std::vector<Tile> road_between(const GameState& state, Tile from, Tile to);

/// A corner is identified by an edge that leaves it clockwise around the edge's tile.
using Corner = Edge;
/// The edges that lead from each corner to the next, each named so that it runs clockwise. Going
/// back over an edge takes it away again, and a corner of no tile leaves a gap.
std::vector<Edge> course_through(const Grid& grid, std::span<const Corner> corners);
/// The nearest corner of the same tile that lies on the rim of the map; itself if none does.
Corner corner_on_rim(const Grid& grid, Corner corner);

}  // namespace hexmarch
