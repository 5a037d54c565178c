#pragma once

// What one player knows, as a state and a fog that can be drawn.

#include <vector>

#include "core/view/player_view.h"

namespace hexmarch {

/// For each tile: 0 unexplored, 1 remembered, 2 in sight.
std::vector<std::uint8_t> fog_of(const PlayerView& view);

/// A placeholder id for a remembered city whose memory has no id. No real city has it.
CityId stand_in_id(Tile site);

/// A state for drawing: the land, camps and cities as the player remembers them, and only the
/// units that it sees. Cities that it does not see now have only an id, a name, an owner and a
/// place.
GameState known_state(const Game& game, PlayerId player);

}  // namespace hexmarch
