#pragma once

// What city-states ask of the civilizations that they have met.

#include "core/sim/game.h"

namespace hexmarch {

/// Rewards the player's quest if it is done, drops it if it can no longer be, and sets the next.
void review_quest(Game& game, PlayerId player, PlayerId city_state);
/// The player has cleared the camp there.
void note_cleared_camp(Game& game, PlayerId player, Tile camp);

}  // namespace hexmarch
