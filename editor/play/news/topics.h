#pragma once

// How an item of news is filed and shown, and where a click on it leads.

#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

HEXMARCH_ENUM(NewsDesk, world, army, cities, realm, story)

NewsDesk deskOf(EventKind kind);
Face noticeFace(PlayController& controller, const Event& event);

}  // namespace hexmarch::play
