#pragma once

#include "core/sim/story/story_outcome.h"

namespace hexmarch {

/// Lets every event happen whose time has come, and judges the objectives, until nothing more
/// follows. False if nothing happened.
bool advance_story(Game& game, StoryOutcome& outcome);

}  // namespace hexmarch
