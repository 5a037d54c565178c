#pragma once

// Conditions and actions of every kind, with fields drawn at random. Many lack something.

#include "core/base/random.h"
#include "core/model/game_state.h"

namespace hexmarch::test {

StoryCondition random_condition(const GameState& state, Dice& dice);
StoryAction random_action(const GameState& state, Dice& dice);

}  // namespace hexmarch::test
