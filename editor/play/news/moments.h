#pragma once

// The news that is big enough for a card of its own.

#include "editor/play/client/play_controller.h"
#include "editor/play/quick/tale.h"

namespace hexmarch::play {

/// The oldest that the player has not dismissed; null if there is none, or if this is no time for
/// one. It lasts until the seat changes.
const Event* momentDue(const PlayController& controller);

struct Moment {
    Tale tale;
    Face sequel;  ///< A button that follows it up; may be absent.
};

Moment momentOf(PlayController& controller, const Event& event);

}  // namespace hexmarch::play
