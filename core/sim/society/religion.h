#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// A prophet of a player without a religion of its own founds one in the city where it stands,
/// under `name` if that is given and free. The next, in the holy city, enhances it. Any other
/// prophet, and a missionary, converts a city on or beside its tile to the state religion.
Allowed<> can_preach(const Game& game, const Unit& unit, const std::string& name);
void preach(Game& game, const Unit& unit, const std::string& name);

}  // namespace hexmarch
