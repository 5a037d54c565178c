#pragma once

#include "core/base/breakdown.h"
#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

int sale_price(const Game& game, BuildingId building, Breakdown* why = nullptr);

Allowed<Plan> check(const Game& game, PlayerId player, const order::SellBuilding& order);
void carry_out(Game& game, PlayerId player, const order::SellBuilding& order, const Plan& plan);

}  // namespace hexmarch
