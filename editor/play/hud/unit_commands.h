#pragma once

#include "editor/play/client/hotkeys.h"
#include "editor/play/client/play_controller.h"

namespace hexmarch::play {

struct UnitCommand {
    Face face;
    std::optional<Hotkey> hotkey;
    QString refusal;  ///< Why it is locked.
};

/// Those that its type can never use are left out. Those refused only for now are locked.
std::vector<UnitCommand> commandsOfSelectedUnit(PlayController& controller);

}  // namespace hexmarch::play
