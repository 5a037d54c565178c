#pragma once

#include <QString>

#include "core/model/game_state.h"

namespace hexmarch::play {

/// A scenario that is about to be played.
struct ChosenScenario {
    GameState state;
    QString title;
    bool is_open = false;  ///< It is the one in Design, and not a sample.
};

}  // namespace hexmarch::play
