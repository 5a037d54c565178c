#pragma once

#include "core/view/objectives.h"

namespace hexmarch {

/// The ways to win and lose that the rules give a game, beside those of its story. They are the
/// same for every player, so a seat's board will do.
std::vector<Stake> rule_stakes(const GameState& state);

}  // namespace hexmarch
