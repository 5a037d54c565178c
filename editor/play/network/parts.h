#pragma once

// The pages and dialogs of a network game.

#include <functional>

#include "editor/play/network/network_game.h"

class QWidget;

namespace hexmarch {
class MapView;
}

namespace hexmarch::play {

/// "1:05", "3 hours", "5 days"
QString timeWords(std::chrono::seconds time);

/// Who has which side, with what can be done about that, and the chat.
QWidget* makePlayersPanel(NetworkGame& game);
/// Fills the window until the game starts.
QWidget* makeWaitingRoom(NetworkGame& game, std::function<void()> leave);
/// Whose turn it is, the time left, the connection and the last line of chat.
QWidget* makeNetworkBar(NetworkGame& game);
/// Draws the whole game on `map`, and steps through the AI's turns.
QWidget* makeSpectatorPanel(NetworkGame& game, MapView& map);

}  // namespace hexmarch::play
