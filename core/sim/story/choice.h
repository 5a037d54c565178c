#pragma once

// Answering the choices that the story has put.

#include "core/sim/plan.h"
#include "core/sim/story/story_outcome.h"

namespace hexmarch {

bool is_option_open(const GameState& state, const OpenChoice& open, std::size_t option);

/// The AI's answer: drawn among the open options by their weights, and the same whenever it is
/// asked. If those all weigh nothing it is the first of them, and if none is open there is none.
std::optional<int> usual_answer(const GameState& state, const OpenChoice& open);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Choose& order);
/// Closes the player's oldest choice, and runs the actions of the option, if there is one.
void answer_choice(Game& game, PlayerId player, std::optional<int> option, StoryOutcome& outcome);

}  // namespace hexmarch
