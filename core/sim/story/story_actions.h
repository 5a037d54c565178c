#pragma once

#include "core/sim/story/story_outcome.h"

namespace hexmarch {

/// Carries out the actions in order, and skips each that still lacks something.
void perform(Game& game, std::span<const StoryAction> actions, StoryOutcome& outcome);

}  // namespace hexmarch
