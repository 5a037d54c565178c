#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// What the story has decided in one instant. Who has won is judged once nothing more follows.
struct StoryOutcome {
    Set<PlayerId> winners;
    Set<TeamId> losers;  ///< The teams of the players that it has put out.
};

/// Lets every event happen whose time has come, and judges the objectives, until nothing more
/// follows. False if nothing happened.
bool advance_story(Game& game, StoryOutcome& outcome);

}  // namespace hexmarch
