#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// Lets every event happen whose time has come, and judges the objectives, until nothing more
/// follows. Called as a turn begins, after each order and as a turn ends.
void advance_story(Game& game);

}  // namespace hexmarch
