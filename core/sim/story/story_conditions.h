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

/// Tells apart the dice of the chances in a story: each stands at a place of its own.
struct ChanceKey {
    std::uint64_t value = 0;

    static ChanceKey of(const StoryEvent& event);
    /// For its `when`. Its `fails_when` takes `.at(when.size())`.
    static ChanceKey of(const Objective& objective);
    /// The key of the entry at this place in a list.
    ChanceKey at(std::size_t index) const;
};

Headway headway(const GameState& state, const StoryCondition& condition, ChanceKey key = {});
bool holds(const GameState& state, const StoryCondition& condition, ChanceKey key = {});
/// Each condition is asked with `key.at` its place.
bool all_hold(const GameState& state, std::span<const StoryCondition> conditions,
              ChanceKey key = {});
bool any_holds(const GameState& state, std::span<const StoryCondition> conditions,
               ChanceKey key = {});

/// What keeps an event from happening now: the first of these that applies.
HEXMARCH_ENUM(EventHindrance, none, switched_off, spent, resting, conditions)
EventHindrance hindrance_of(const GameState& state, const StoryEvent& event);

/// The camps on these tiles, or with no tiles all of them.
int camps_within(const GameState& state, std::span<const Tile> area);

/// What a condition or action still needs before it works, such as "a unit" or "an area". Empty if
/// nothing. For a condition, that includes the conditions inside it.
std::string_view lack_of(const GameState& state, const StoryCondition& condition);
std::string_view lack_of(const GameState& state, const StoryAction& action);

}  // namespace hexmarch
