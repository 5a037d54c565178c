#pragma once

// Founding and growth.

#include "core/base/breakdown.h"
#include "core/sim/economy/yields.h"
#include "core/sim/knowledge.h"
#include "core/sim/plan.h"

namespace hexmarch {

int population(const Game& game, PlayerId player);

/// The nearest known city that is too close to `site`, if any.
Tile crowding_city(const Game& game, const Knowledge& known, Tile site);

/// Clears the site, claims what is free around it, and puts a city of size 1 there.
CityId establish_city(Game& game, PlayerId player, Tile site);

int food_to_grow(const Game& game, const City& city, Breakdown* why = nullptr);
/// What goes into the food store in a turn; below 0 the city is starving.
int food_surplus(const Game& game, const City& city, const Citizens& citizens, int happiness,
                 Breakdown* why = nullptr);
void grow_city(Game& game, CityId id, int surplus);

// Phases of a turn. `name_capitals` gives a capital to a player who has cities but has never had
// one.
void name_capitals(Game& game, PlayerId player);
void ready_cities(Game& game, PlayerId player);
void mend_walls(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::FoundCity& order);
void carry_out(Game& game, PlayerId player, const order::FoundCity& order, const Plan& plan);

}  // namespace hexmarch
