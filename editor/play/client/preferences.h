#pragma once

// What the player has set for Play, which is kept between runs.

#include "core/base/fields.h"

namespace hexmarch::play {

/// Whose moves are played out before a turn.
HEXMARCH_ENUM(Watching, all, enemies, none)

Watching watchedMoves();
void setWatchedMoves(Watching watching);

bool isColorBlind();
void setColorBlind(bool color_blind);

/// In percent of the desktop's own. Qt reads it only as the program starts.
int interfaceScale();
void setInterfaceScale(int percent);

}  // namespace hexmarch::play
