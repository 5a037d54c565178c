#pragma once

// Who may play which side of a scenario.

#include "core/model/game_state.h"

namespace hexmarch {

/// Null unless the front lists the player.
const PlayableSide* side_of(const ScenarioFront& front, PlayerId player);

/// A scenario that lists no side lets any civilization be played, but no city-state.
bool is_playable(const GameState& scenario, PlayerId player);
/// Refuses with the names of those that can be played.
Result<> check_playable(const GameState& scenario, PlayerId player);

/// Sets the AI rivals of the first human side that has a difficulty to that level.
void apply_side_difficulty(GameState& scenario);

/// `scenario` with these as its only human seats, playable or not, at their difficulty.
GameState seated_as(GameState scenario, const Set<PlayerId>& players);
inline GameState seated_as(GameState scenario, PlayerId player) {
    return seated_as(std::move(scenario), player ? Set{player} : Set<PlayerId>());
}

/// `scenario` with those of its human seats that are playable. If that leaves none, the first
/// side that has something to play with is human. Without sides, nothing changes.
GameState seated_by_front(GameState scenario);

}  // namespace hexmarch
