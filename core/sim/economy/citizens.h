#pragma once

#include "core/sim/economy/yields.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// The tiles, its own aside, to which a city could send a citizen now.
TileList workable_tiles(const Game& game, const City& city);
int specialist_places(const Game& game, const City& city, SpecialistId specialist);

/// Ordered specialists first, then locked tiles, then the best of the rest by the city's focus,
/// leaning toward food as far as it takes not to starve.
Citizens assign_citizens(const Game& game, const City& city);

Result<Plan> check(const Game& game, PlayerId player, const order::SetFocus& order);
Result<Plan> check(const Game& game, PlayerId player, const order::LockTile& order);
Result<Plan> check(const Game& game, PlayerId player, const order::SetSpecialists& order);
void carry_out(Game& game, PlayerId player, const order::SetFocus& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::LockTile& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::SetSpecialists& order, const Plan& plan);

}  // namespace hexmarch
