#pragma once

// The seats of an experiment's games, and changes to their players.

#include "core/base/cursor.h"
#include "core/model/game_state.h"

namespace hexmarch::experiments {

/// The players who have a seat, in the order of the seats. City-states have none.
std::vector<PlayerId> seated_players(const GameState& state);
/// Seats are counted from 1.
PlayerId player_in_seat(const GameState& state, int seat);
/// 0 for the barbarians and for a city-state.
int seat_number(const GameState& state, PlayerId player);

/// The seats that an experiment is about: not idle, and in the game or yet to come into it.
std::vector<PlayerId> playing_seats(const GameState& start);

/// Refuses a scenario in which nothing would be played.
Result<> check_playable(const GameState& scenario, bool ignore_victory);

/// The seat that the text at the cursor names: by its player's id, or by its number from 1.
PlayerId read_seat(const GameState& state, const Cursor& name);

/// Applies a merge patch to the fields of one player. Throws `ReadFailure`.
void patch_player(GameState& state, PlayerId seat, const Cursor& fields);

}  // namespace hexmarch::experiments
