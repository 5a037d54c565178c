#pragma once

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// One of the player's own units. A seat has other ids than the game, so it is told by its place.
struct NeededUnit {
    Tile at;
    UnitTypeId type;
    bool operator==(const NeededUnit&) const = default;
};
HEXMARCH_FIELDS(NeededUnit, at, type)

/// An objective as its player knows it. It is in words, because its conditions may name what the
/// player has not seen.
struct ObjectiveLine {
    std::string text;
    ObjectiveStatus status{};
    bool optional = false;
    int deadline = 0;               ///< 0 for none.
    std::string progress;           ///< "2 of 3 cities, 12 turns left"; may be empty.
    std::vector<Tile> places;       ///< Where it sends the player, explored or not.
    std::string danger;             ///< How it can fail, and what that costs; may be empty.
    std::vector<NeededUnit> units;  ///< Those that must survive, or go somewhere.
    bool operator==(const ObjectiveLine&) const = default;
};
HEXMARCH_FIELDS(ObjectiveLine, text, status, optional, deadline, progress, places, danger, units)
HEXMARCH_FIELD(ObjectiveLine::status, .required = true);
HEXMARCH_FIELD(ObjectiveLine::deadline, .max = max_turn);

HEXMARCH_ENUM(StakeKind, win, lose)

/// A way for the story to end the game: an event, or a player's objectives.
struct Stake {
    StakeKind kind{};
    std::string text;  ///< "You lose if Roma is conquered"
    bool operator==(const Stake&) const = default;
};
HEXMARCH_FIELDS(Stake, kind, text)
HEXMARCH_FIELD(Stake::kind, .required = true);

/// Those that can still come about, unless the designer hides them.
std::vector<Stake> stakes_of(const GameState& state, PlayerId player);

/// The objectives that the player has been set so far.
std::vector<ObjectiveLine> objectives_of(const GameState& state, PlayerId player);

/// The tiles that a condition is about, if it names any.
std::vector<Tile> places_of(const GameState& state, const StoryCondition& part);

}  // namespace hexmarch
