#pragma once

// Evaluates a story's conditions on a state. No `Game` is needed, so the editor can use this too.

#include <span>
#include <string_view>

#include "core/model/game_state.h"

namespace hexmarch {

/// How far a condition has come: it holds once `have` reaches `need`.
struct Headway {
    int have = 0;
    int need = 1;
};

Headway headway(const GameState& state, const StoryCondition& condition);
bool holds(const GameState& state, const StoryCondition& condition);
bool all_hold(const GameState& state, std::span<const StoryCondition> conditions);

/// The camps on these tiles, or with no tiles all of them.
int camps_within(const GameState& state, std::span<const Tile> area);

/// What a condition or action still needs before it works, such as "a unit" or "an area". Empty if
/// nothing.
std::string_view lack_of(const GameState& state, const StoryCondition& condition);
std::string_view lack_of(const GameState& state, const StoryAction& action);

}  // namespace hexmarch
