#pragma once

// Where the land lets a unit go at all. Borders and other units are ignored, since those change.

#include <set>
#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::edit {

HEXMARCH_ENUM(Gait, walks, sails, embarks)

/// A stretch of the map within which one gait leads from any tile to any other.
struct Expanse {
    Gait gait{};
    int number = 0;
    auto operator<=>(const Expanse&) const = default;
};

/// Where some units can get to.
struct Roaming {
    bool anywhere = false;
    std::set<Expanse> expanses;
};

/// Divides the map into expanses, for each gait when it is first asked about. A tile that the story
/// may change is open to every gait.
class Travel {
public:
    Travel(const GameState& state, std::span<const Tile> changeable);

    /// Adds what can be reached from the tiles within `radius` of `from`.
    void extend(Roaming& roaming, Gait gait, Tile from, int radius = 0) const;
    /// Whether a unit can get within `radius` of the tile.
    bool reaches(const Roaming& roaming, Tile tile, int radius) const;

private:
    bool is_open(Gait gait, Tile tile) const;
    /// For each tile its expanse's number, or 0 if it is closed.
    const std::vector<int>& numbers(Gait gait) const;

    const GameState& state_;
    std::vector<bool> changeable_;
    std::vector<bool> ports_;
    mutable std::array<std::vector<int>, enum_values<Gait>.size()> numbers_;
};

}  // namespace hexmarch::edit
