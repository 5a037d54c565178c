#pragma once

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// Asks for how long the AI is to play the seat, and lets it. The dialog edits `plan`.
void askForAutoplay(PlayController& controller, Autoplay& plan);

}  // namespace hexmarch::play
