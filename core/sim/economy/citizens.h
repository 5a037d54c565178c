#pragma once

#include "core/sim/economy/yields.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// The tiles that a city could assign a citizen to now, excluding the city's own tile.
TileList workable_tiles(const Game& game, const City& city);
int specialist_places(const Game& game, const City& city, SpecialistId specialist);

/// Fills the requested specialists first, then locked tiles, then the best remaining tiles for the
/// city's focus, favouring food as much as is needed to avoid starvation.
Citizens assign_citizens(const Game& game, const City& city);

Allowed<Plan> check(const Game& game, PlayerId player, const order::SetFocus& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::LockTile& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::SetSpecialists& order);
void carry_out(Game& game, PlayerId player, const order::SetFocus& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::LockTile& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::SetSpecialists& order, const Plan& plan);

}  // namespace hexmarch
