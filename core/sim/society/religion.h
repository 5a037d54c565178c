#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// A prophet of a player without a holy city founds a religion in the city where it stands, under
/// `name` if that is given and free. Any other prophet, and a missionary, converts a city on or
/// beside its tile to the state religion.
Allowed<> can_preach(const Game& game, const Unit& unit, const std::string& name);
void preach(Game& game, const Unit& unit, const std::string& name);

}  // namespace hexmarch
