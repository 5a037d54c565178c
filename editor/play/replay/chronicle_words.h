#pragma once

#include <QStringList>

#include "core/model/game_state.h"

namespace hexmarch::play {

/// The great events that lie between two states of one game, as captions for its replay.
QStringList captionsBetween(const GameState& before, const GameState& after);

}  // namespace hexmarch::play
