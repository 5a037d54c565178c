#pragma once

#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

Allowed<Plan> check(const Game& game, PlayerId player, const order::Swap& order);
void carry_out(Game& game, PlayerId player, const order::Swap& order, const Plan& plan);

}  // namespace hexmarch
