#pragma once

// A story as people read it.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// A clause: "Rome knows Writing". What the part still lacks is "…".
std::string clause_of(const GameState& state, const StoryCondition& condition);
/// A command: "give Rome 50 gold".
std::string clause_of(const GameState& state, const StoryAction& action);

/// The designer's title, or else one made from its parts.
std::string title_of(const GameState& state, const Objective& objective);
std::string title_of(const GameState& state, const StoryEvent& event);

struct ObjectiveLine {
    ObjectiveId id;
    std::string text;
    ObjectiveStatus status{};
    bool optional = false;
    int deadline = 0;          ///< 0 for none.
    std::string progress;      ///< "2 of 3 cities, 12 turns left"; may be empty.
    std::vector<Tile> places;  ///< Where it sends the player, explored or not.
    std::string danger;        ///< How it can fail, and what that costs; may be empty.
};

/// The objectives that the player has been set so far.
std::vector<ObjectiveLine> objectives_of(const GameState& state, PlayerId player);

}  // namespace hexmarch
