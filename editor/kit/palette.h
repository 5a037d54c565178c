#pragma once

// Players' colours that stay apart under the common kinds of colour blindness.

#include <QColor>

#include "core/model/game_state.h"

namespace hexmarch {

/// By the player's place among the civilizations. All city-states are one grey.
QColor distinctColor(const GameState& state, PlayerId player);
GameState inDistinctColors(GameState state);

}  // namespace hexmarch
