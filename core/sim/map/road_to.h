#pragma once

// A worker's standing order to build a road from one place to another.

#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// A phase of the turn: each such worker goes on to the next tile that lacks a road.
void resume_roads(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::RoadTo& order);
void carry_out(Game& game, PlayerId player, const order::RoadTo& order, const Plan& plan);

}  // namespace hexmarch
