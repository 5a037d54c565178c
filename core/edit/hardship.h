#pragma once

// Whether a realm can live on what it has, by the rules' own figures.

#include <optional>

#include "core/sim/game.h"

namespace hexmarch {

/// A store that lasts longer than this leaves the player time enough to act.
inline constexpr int hardship_horizon = 20;

/// The game as its first income is counted: with capitals named and free buildings raised.
Game ready_for_income(GameState state);

/// A store that runs out within the horizon.
struct Drain {
    int per_turn = 0;  ///< More than 0.
    int turns = 0;     ///< The turn on which it falls short, where 1 is the first.
};

/// Nothing for a city of size 1, which cannot shrink.
std::optional<Drain> famine_in(const Game& game, const City& city);
std::optional<Drain> deficit_of(const Game& game, PlayerId player);
/// How much more of the resource the player ties up than it gets; 0 if it has enough, or a store
/// that outlasts the horizon.
int shortage_of(const Game& game, PlayerId player, ResourceId resource);

}  // namespace hexmarch
