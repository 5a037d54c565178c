#pragma once

#include "core/rules/ruleset.h"

class QWidget;

namespace hexmarch::play {

/// Opens the help for these rules in a window of its own, for use outside a game.
QWidget* openHelpWindow(QWidget& parent, const Ruleset& rules);

}  // namespace hexmarch::play
