#pragma once

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// Says what the big button does next. It has no action.
Face mainButtonFace(const PlayController& controller);

}  // namespace hexmarch::play
