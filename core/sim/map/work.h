#pragma once

// Workers and work boats: improvements, roads and repairs.

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// Whether a unit of this type builds or creates the improvement at all.
bool can_make(const Ruleset& rules, const UnitType& type, ImprovementId improvement);

/// Whether the player could build or repair this on ground like this, given a unit there. It does
/// not look for a city on the tile, which the player may not know of.
Allowed<> can_improve(const Game& game, PlayerId player, Tile tile, const Ground& ground,
                      ImprovementId improvement);
/// The ground once the work is done.
Ground improved(const Ruleset& rules, Ground ground, ImprovementId improvement);

/// Work in a turn; a plain worker does 100.
int work_rate(const Game& game, const Unit& unit, Breakdown* why = nullptr);

/// A phase of the turn: each unit with a job, and moves left, works on it.
void advance_work(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Build& order);
void carry_out(Game& game, PlayerId player, const order::Build& order, const Plan& plan);

}  // namespace hexmarch
