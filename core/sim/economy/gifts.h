#pragma once

// The effects that are given once, when they are gained.

#include "core/sim/game.h"
#include "core/sim/situation.h"

namespace hexmarch {

/// What the requirements of gifts are asked about. `city` may be none.
Situation place_of_gifts(const Game& game, PlayerId player, CityId city);
/// The effects as they would be given now: each gift with its whole amount and no condition.
Effects with_gifts_counted(const Game& game, Effects effects, const Situation& in);

/// Gives the gifts among `effects`. `city` and `place` are where they come from, if anywhere.
void give_gifts(Game& game, PlayerId player, const Effects& effects, CityId city = {},
                Tile place = {});

}  // namespace hexmarch
