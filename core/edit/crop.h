#pragma once

// Cutting the map down to a box, and the frame with which that box is chosen.

#include <optional>
#include <vector>

#include "core/edit/edit.h"
#include "core/edit/shapes.h"

namespace hexmarch {

/// The state with only the tiles of the box, which on a wrapped map may cross the seam. The map
/// still wraps only if it keeps its whole width.
Result<Edited> crop(const GameState& state, const Box& box);

/// The same wrapped map with its seam just west of `column`. Nothing is lost.
GameState with_seam_at(GameState state, int column);

/// The sides of a frame that a drag moves: one, two at a corner, or all four.
struct Grip {
    bool north = false;
    bool south = false;
    bool west = false;
    bool east = false;
    bool operator==(const Grip&) const = default;
};

/// The box around several tiles; for fewer, the whole map.
Box crop_frame(const Grid& grid, std::span<const Tile> selection);
/// The tiles of the frame's eight handles. They grow with the map, so as to be seen from afar.
std::vector<Tile> frame_handles(const Grid& grid, const Box& frame);
/// What a press on the tile takes hold of; nothing if it is outside the frame.
std::optional<Grip> grip_at(const Grid& grid, const Box& frame, Tile tile);
/// The frame after the grip has moved by some columns and rows. It stays on the map.
Box dragged_frame(const Grid& grid, Box frame, Grip grip, Coord by);

}  // namespace hexmarch
