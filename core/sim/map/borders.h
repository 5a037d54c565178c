#pragma once

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// Whether the tile is unowned and touches the player's land.
bool is_claimable(const Game& game, Tile tile, PlayerId player);
/// A player's tile belongs to the nearest of its cities, or on a tie to the older.
bool belongs_to(const Game& game, Tile tile, const City& city);

/// The culture that the city's next tile takes.
int border_cost(const Game& game, const City& city, Breakdown* why = nullptr);
int tile_price(const Game& game, const City& city, Breakdown* why = nullptr);
/// The tile that its culture will claim next; none if there is no room.
Tile next_border_tile(const Game& game, const City& city);

void grow_borders(Game& game, CityId id, int culture);

Allowed<Plan> check(const Game& game, PlayerId player, const order::BuyTile& order);
void carry_out(Game& game, PlayerId player, const order::BuyTile& order, const Plan& plan);

}  // namespace hexmarch
