#pragma once

#include <span>

#include "core/sim/map/paths.h"
#include "core/sim/plan.h"

namespace hexmarch {

struct Strike {
    Tile from;
    Forecast forecast;
};

/// Whether range, sight and the shore would let the unit strike at `target` from `from`. `range` is
/// its `attack_range`.
bool can_hit(const Game& game, const Knowledge& known, const Unit& unit, int range, Tile from,
             Tile target);

/// The best of `stops` from which the unit could attack `target` this turn, or why there is none.
Allowed<Strike> best_strike(const Game& game, const Unit& unit, std::span<const Stop> stops,
                            Tile target);

/// Whether it is the sort of unit that pillages.
bool is_pillager(const Game& game, const Unit& unit);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Attack& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Bombard& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Pillage& order);
void carry_out(Game& game, PlayerId player, const order::Attack& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Bombard& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Pillage& order, const Plan& plan);

}  // namespace hexmarch
