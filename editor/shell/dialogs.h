#pragma once

#include <optional>

#include <QDialogButtonBox>

#include "core/model/game_state.h"

namespace hexmarch {

/// Buttons that accept and reject the dialog.
QDialogButtonBox* buttonsFor(QDialog& dialog, QDialogButtonBox::StandardButtons which);

/// Asks for a size, a shape and a terrain. Gives nothing if the user backs out.
std::optional<GameState> askForNewMap(QWidget* parent, const RulesetPtr& rules);

void showAbout(QWidget* parent);

}  // namespace hexmarch
