#pragma once

#include <map>

#include "core/model/game_state.h"
#include "editor/scene/mesh.h"

namespace hexmarch::scene {

/// Health that a unit or a city has just lost.
struct Wound {
    Tile at;
    int damage = 0;
};

/// What happened between two states, played out as `progress` runs from 0 to 1.
struct Motion {
    struct Move {
        Vec2 from;   ///< Relative to where the unit is now, like
        Vec2 lunge;  ///< the way to what it has struck.
    };

    std::map<UnitId, Move> moves;
    std::vector<Wound> wounds;
    float progress = 0;

    /// Nothing, unless `after` looks like the same game a moment later.
    static Motion between(const GameState& before, const GameState& after);

    bool empty() const { return moves.empty() && wounds.empty(); }
    /// How far the unit is drawn from the middle of its tile.
    Vec2 offset(UnitId unit) const;
};

}  // namespace hexmarch::scene
