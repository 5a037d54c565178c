#pragma once

// The entry point for players' orders: the window, the AI and replays all use it.

#include "core/sim/plan.h"

namespace hexmarch {

/// Returns what the order would do, or why it is refused. It changes nothing, reveals nothing that
/// the player does not know and ignores whose turn it is, so it also serves for previews.
Result<Plan> check_order(const Game& game, PlayerId player, const Order& order);

/// The same, with the refusal as a value.
Allowed<Plan> plan_order(const Game& game, PlayerId player, const Order& order);

/// Carries the order out, in the player's own turn; an answer to an offer may come in any turn.
/// A refusal changes nothing.
Result<> give_order(Game& game, PlayerId player, const Order& order);

}  // namespace hexmarch
