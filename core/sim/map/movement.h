#pragma once

#include <span>

#include "core/sim/plan.h"

namespace hexmarch {

/// Follows a path as far as this turn's moves and the real map allow. True if it got to the end.
bool walk(Game& game, UnitId id, std::span<const Tile> path);

/// Puts a unit on a tile, taking the enemy civilian and clearing the camp that may be there.
void advance(Game& game, UnitId id, Tile to);

/// Whether an enemy soldier is within the unit's sight.
bool sees_enemy(const Game& game, const Unit& unit);

/// A phase of the turn: units on alert or healing wake if they see an enemy, or are whole again.
void wake_units(Game& game, PlayerId player);
/// A phase of the turn: units with a destination walk on.
void resume_journeys(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Move& order);
void carry_out(Game& game, PlayerId player, const order::Move& order, const Plan& plan);

}  // namespace hexmarch
