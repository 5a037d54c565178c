#pragma once

#include <optional>
#include <vector>

#include "core/edit/edit.h"

namespace hexmarch {

HEXMARCH_ENUM(Symmetry, none, east_west, north_south, four_way, half_turn, third_turn, sixth_turn)

/// Mirrors or turns the map about one tile.
struct Reflection {
    Tile centre;
    Orientation orientation;

    /// None if that is off the map.
    Tile of(const Grid& grid, Tile tile) const;
    std::vector<Tile> of(const Grid& grid, const std::vector<Tile>& tiles) const;
    /// The same edit in the reflected place. Nothing if it has no place, if that is off the map,
    /// or if it changes a piece that already exists.
    std::optional<Edit> of(const GameState& state, const Edit& edit) const;
};

/// The tile that symmetry turns about unless it is told another.
Tile middle_of(const Grid& grid);

/// One reflection for each mirror image that the symmetry gives a tile.
std::vector<Reflection> reflections(Symmetry symmetry, Tile centre);

}  // namespace hexmarch
