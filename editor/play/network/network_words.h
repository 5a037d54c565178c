#pragma once

#include "editor/play/network/network_game.h"

namespace hexmarch::play {

/// "1:05", "3 hours", "5 days"
QString timeWords(std::chrono::seconds time);
/// What the game waits for before it starts.
QString waitingWords(const NetworkGame& game);
/// Whose turn it is and the time left, or what is wrong with the connection.
QString turnWords(NetworkGame& game);
bool isOwnTurn(NetworkGame& game);

}  // namespace hexmarch::play
