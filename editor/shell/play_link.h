#pragma once

class QAction;
class QMainWindow;
class QMenu;

namespace hexmarch {

class Workspace;
namespace play {
class PlayPage;
}

/// Adds the command that plays a copy of the scenario as the selected player.
QAction* makeTestPlay(QMenu& menu, Workspace& workspace, play::PlayPage& page);

/// Adds the command that shows the rules of the game in hand, or else of the open scenario.
void addRulesHelp(QMenu& menu, Workspace& workspace, play::PlayPage& page);

/// While Play lasts, its menus take the place of those before `view`, so that no key of another
/// mode reaches the scenario.
void linkPlay(QMainWindow& window, QMenu& view, Workspace& workspace, play::PlayPage& page);

}  // namespace hexmarch
