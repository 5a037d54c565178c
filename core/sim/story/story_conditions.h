#pragma once

// What a story's conditions make of a state. They need no `Game`, so the editor can ask too.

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

/// What a part must still be given before it works: "a unit", "an area". Empty if nothing.
std::string_view lack_of(const GameState& state, const StoryCondition& condition);
std::string_view lack_of(const GameState& state, const StoryAction& action);

/// Whether its player has been set it: it waits for no other, or for one that is achieved.
bool is_revealed(const Story& story, const Objective& objective);

}  // namespace hexmarch
