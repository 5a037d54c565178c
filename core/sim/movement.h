#pragma once

#include <span>

#include "core/sim/plan.h"

namespace hexmarch {

/// Follows a path as far as this turn's moves and the real map allow. True if it got to the end.
bool walk(Game& game, UnitId id, std::span<const Tile> path);

/// Puts a unit on a tile, taking the enemy civilian and clearing the camp that may be there.
void advance(Game& game, UnitId id, Tile to);

/// The nearest tile to `near`, within `radius`, on which `player` could put a unit of this type.
Tile free_tile_near(const Game& game, PlayerId player, UnitTypeId type, Tile near, int radius);

/// Moves a unit to the nearest tile where it may be, outside `avoid`'s land; with none it is lost.
void displace(Game& game, UnitId id, TeamId avoid = {});

/// A phase of the turn: units with a destination walk on.
void resume_journeys(Game& game, PlayerId player);

Result<Plan> check(const Game& game, PlayerId player, const order::Move& order);
void carry_out(Game& game, PlayerId player, const order::Move& order, const Plan& plan);

}  // namespace hexmarch
