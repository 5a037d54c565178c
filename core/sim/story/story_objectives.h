#pragma once

#include "core/sim/story/story_outcome.h"

namespace hexmarch {

/// Announces the objectives that are new, and closes those that are decided. False if none closed.
bool advance_objectives(Game& game, StoryOutcome& outcome);

/// An objective is added at most once a turn. A second time would be a loop, which is reported.
void add_objective(Game& game, const action::AddObjective& addition);
void end_objective(Game& game, const action::EndObjective& end, StoryOutcome& outcome);

/// The player is out of the game, whatever it still owns.
void put_out(Game& game, PlayerId player, StoryOutcome& outcome);

/// Those whom an action has let win, and those who have achieved all that they need.
Set<PlayerId> story_winners(const Story& story, const StoryOutcome& outcome);

}  // namespace hexmarch
