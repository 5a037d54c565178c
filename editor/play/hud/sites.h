#pragma once

#include "core/ai/decision.h"
#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

/// The best few places for the selected settler, while advice is on.
std::vector<Option> suggestedSites(const PlayController& controller);
/// A card for each suggested site, and one for the settler's own tile.
Faces siteFaces(PlayController& controller, const Unit& settler);

}  // namespace hexmarch::play
