#pragma once

// The questions that the Players tab asks about one player or several.

#include "editor/workspace/workspace.h"

class QWidget;

namespace hexmarch {

/// Asks who inherits from the players, and removes them as one step.
void askAndRemovePlayers(QWidget* parent, Workspace& workspace, const Set<PlayerId>& players);

/// Asks for an era, a tech or another player, and gives the players those techs as one step.
void askAndGiveTechs(QWidget* parent, Workspace& workspace, const Set<PlayerId>& players);

}  // namespace hexmarch
