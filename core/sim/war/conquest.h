#pragma once

#include "core/sim/plan.h"

namespace hexmarch {

/// The gold that sacking a city would take: its share, by size, of its owner's treasury.
int plunder_of(const Game& game, const City& city);
void sack_city(Game& game, CityId id, PlayerId by);
void capture_city(Game& game, CityId id, UnitId by);
/// The city and its land change hands in peace. The units of others leave it.
void cede_city(Game& game, CityId id, PlayerId to);

/// A phase of the turn: each city being razed loses a citizen, and with the last it is gone.
void raze_cities(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Raze& order);
void carry_out(Game& game, PlayerId player, const order::Raze& order, const Plan& plan);

}  // namespace hexmarch
