#pragma once

// Which player begins where, and in which team.

#include <span>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// The order in which players take their pick of the land. Whoever picks first fares best, so it is
/// drawn by lot. Only `standard-1` goes by turn order, since its worlds may never change.
std::vector<PlayerId> in_picking_order(const GameState& state, std::span<const PlayerId> players);

/// Deals the civilizations to `count` teams in turn order, like cards.
Result<> deal_teams(GameState& state, int count);

/// Whether a city could be founded on the start tile that the player came with.
bool has_usable_start(const GameState& state, PlayerId player, std::span<const Tile> taken);

/// Gives a start tile to each civilization without a home, and lists those in turn order.
Result<std::vector<PlayerId>> seat_newcomers(GameState& state);

/// Where each civilization lives or will begin.
std::vector<Tile> homes_of_civilizations(const GameState& state);

}  // namespace hexmarch::worldgen
