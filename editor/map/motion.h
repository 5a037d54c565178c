#pragma once

#include <functional>
#include <map>
#include <span>

#include "core/model/event.h"
#include "core/model/game_state.h"
#include "editor/map/mesh.h"

namespace hexmarch::scene {

/// Health that a unit or a city has just lost.
struct Wound {
    Tile at;
    int damage = 0;
};

/// A missile on its way.
struct Shot {
    Tile from;
    Tile at;
};

/// What happened between two states, played out as `progress` runs from 0 to 1.
struct Motion {
    struct Move {
        std::vector<Vec2> trail;  ///< The tiles it passed, relative to its current position.
        Vec2 lunge;               ///< The offset from its current position to what it attacked.
    };

    /// The fractions of the animation at which a fight's units are in place and its blows land.
    static constexpr float arrival = 0.35F;
    static constexpr float impact = 0.55F;

    std::map<UnitId, Move> moves;
    std::vector<Wound> wounds;
    std::vector<Shot> shots;
    std::vector<Unit> fallen;  ///< Killed units, which are shown until the blow lands.
    /// The health that the wounded are shown with until then.
    std::map<UnitId, int> unit_health_before;
    std::map<CityId, int> city_health_before;
    float progress = 0;

    /// Guesses the motion from the two states alone. Empty unless `after` is the same game a moment
    /// later.
    static Motion between(const GameState& before, const GameState& after);
    /// Builds the motion from the events, leaving out what happened on tiles that were not `seen`.
    static Motion told_by(std::span<const Event> events, const GameState& before,
                          const GameState& after, const std::function<bool(Tile)>& seen);

    bool empty() const { return moves.empty() && wounds.empty(); }
    /// How far the unit is drawn from the middle of its tile.
    Vec2 offset(UnitId unit) const;
    /// The health to draw at this moment.
    int health_of(const Unit& unit) const;
    int health_of(const City& city) const;
};

}  // namespace hexmarch::scene
