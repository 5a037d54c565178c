#pragma once

// Putting choices to a player, and answering them. The story puts some, and the rules others.

#include "core/sim/plan.h"
#include "core/sim/story/story_outcome.h"

namespace hexmarch {

/// The options of a dilemma or of ruins need only their texts: this adds outcomes and prices.
void put_choice(Game& game, OpenChoice open);
/// The player's city that the choice is about; none if it has lost it.
CityId city_in_question(const Game& game, const OpenChoice& open);
/// Keeps what open dilemmas and ruins promise and ask in step with the cities and citizens that
/// their gifts are counted by.
void restate_choices(Game& game);

bool is_option_open(const GameState& state, const OpenChoice& open, std::size_t option);

/// The AI's answer: drawn among the open options by their weights, and the same whenever it is
/// asked. If those all weigh nothing it is the first of them, and if none is open there is none.
std::optional<int> usual_answer(const GameState& state, const OpenChoice& open);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Choose& order);
/// Closes the player's oldest choice, and runs the actions of the option, if there is one.
void answer_choice(Game& game, PlayerId player, std::optional<int> option, StoryOutcome& outcome);

}  // namespace hexmarch
