#pragma once

#include <optional>

#include "core/model/game_state.h"

class QWidget;

namespace hexmarch {

/// Asks for a size, a shape and a terrain. Gives nothing if the user backs out.
std::optional<GameState> askForNewMap(QWidget* parent, const RulesetPtr& rules);

void showAbout(QWidget* parent);

}  // namespace hexmarch
