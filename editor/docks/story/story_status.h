#pragma once

// How far the story has come in a game, in words for a tester.

#include <vector>

#include <QString>

#include "core/model/game_state.h"

namespace hexmarch {

struct ConditionStatus {
    QString words;  ///< With what there is and what is needed, where that is a number.
    bool holds = false;
    int depth = 0;  ///< How many of any, all and not it is inside.
};

struct StoryStatus {
    QString verdict;
    std::vector<ConditionStatus> conditions;
    std::vector<ConditionStatus> failures;  ///< Of an objective.
};

/// The verdict says why the event does not happen now.
StoryStatus statusOf(const GameState& state, const StoryEvent& event);
StoryStatus statusOf(const GameState& state, const Objective& objective);

/// For a list: "1 of 3", "off" or "turn 7".
QString briefStatus(const GameState& state, const StoryEvent& event);

}  // namespace hexmarch
