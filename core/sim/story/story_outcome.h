#pragma once

#include "core/sim/game.h"

namespace hexmarch {

/// What the story has decided in one instant. Who has won is judged once nothing more follows.
struct StoryOutcome {
    Set<PlayerId> winners;
    /// Those who are rid of an objective that they needed. They win, unless they are left with
    /// another.
    Set<PlayerId> finishers;
    Set<TeamId> losers;  ///< The teams of the players that it has put out.
};

}  // namespace hexmarch
