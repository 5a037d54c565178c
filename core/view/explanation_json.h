#pragma once

// What `explain` replies, on the command line and to a bot.

#include "core/base/value.h"
#include "core/sim/economy/diffusion.h"
#include "core/view/breakdowns.h"

namespace hexmarch {

Value figures_json(const std::string& subject, const Figures& figures);
Value fight_json(const Game& game, UnitId unit, const FightFigures& fight);
/// `why` is the diffusion of `tech` for the player. A source without a team has null for it.
Value diffusion_json(const Game& game, PlayerId player, TechId tech, const Diffusion& why);
/// What the order would cost and do, without giving it.
Allowed<Value> order_json(const Game& game, PlayerId player, const Order& order);

}  // namespace hexmarch
