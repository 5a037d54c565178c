#pragma once

// The players' door into a game: the window, the AI and replays all come through here.

#include "core/sim/plan.h"

namespace hexmarch {

/// What the order would do, or why it is refused. Changes nothing, tells nothing that the player
/// does not know, and does not ask whose turn it is, so it also serves previews.
Result<Plan> check_order(const Game& game, PlayerId player, const Order& order);

/// Carries the order out, in the player's own turn. A refusal changes nothing.
Result<> give_order(Game& game, PlayerId player, const Order& order);

}  // namespace hexmarch
