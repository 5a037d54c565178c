#pragma once

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

HEXMARCH_ENUM(ChangeKind, added, removed, changed)

struct Difference {
    ChangeKind kind = ChangeKind::changed;
    std::string subject;      ///< "Warrior 3 of Rome", "Terrain"
    std::string detail;       ///< "health 100 → 60; tile (1, 2) → (2, 2)"; may be empty.
    std::vector<Tile> tiles;  ///< Where it is on the later map.

    /// One line for people.
    std::string text() const;
};

/// What differs between two games, in words; empty only if they are equal. Players go by their
/// ids, and a map that was resized is first lined up with what it was.
std::vector<Difference> changes_between(const GameState& before, const GameState& after);

}  // namespace hexmarch
