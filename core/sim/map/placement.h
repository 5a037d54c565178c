#pragma once

// Where a unit is put when it does not walk there: built, given, spawned, raised or expelled.

#include "core/sim/game.h"

namespace hexmarch {

/// How far from its city a new unit may appear.
inline constexpr int muster_radius = 2;

struct Placement {
    PlayerId player;
    UnitTypeId type;
    Tile from;  ///< The city, the camp, the story's tile, or where the unit stands.
    int radius = Grid::max_side;
    bool safest = false;     ///< Prefer a tile out of reach of visible enemies to the nearest one.
    bool withdraws = false;  ///< The unit is on `from` now, and must be able to get away from it.
    TeamId avoid;            ///< Not in this team's land.
};

/// The nearest tile that has room for the unit, that it may enter and where it is not trapped: it
/// could walk or sail between there and `from`, and onward. None if the unit must wait.
Tile place_for(const Game& game, const Placement& wanted);

/// Whether a tile has room for the unit and the unit may enter it, ignoring the tiles around it.
bool has_room(const Game& game, PlayerId player, UnitTypeId type, Tile tile);

/// Moves a unit to the nearest place outside `avoid`'s land, or else to one of its owner's cities.
/// If there is no room it leaves the map until there is; if there is no city it is lost.
void displace(Game& game, UnitId id, TeamId avoid = {});

/// Displaces every unit that stands in land that is closed to it.
void expel_trespassers(Game& game);

/// The unit changes hands where it stands. Call `make_way` for it once all else has changed hands.
void hand_over_unit(Game& game, UnitId id, PlayerId to);
/// Displaces the unit, if there is one, from a tile that it shares with another owner's piece.
void make_way(Game& game, UnitId id);

}  // namespace hexmarch
