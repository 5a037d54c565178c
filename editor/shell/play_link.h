#pragma once

class QAction;
class QMainWindow;
class QMenu;

namespace hexmarch {

class Workspace;
namespace play {
class CurrentMatch;
class PlayPage;
}  // namespace play

/// Adds the command that plays a copy of the scenario as the selected player.
QAction* makeTestPlay(QMenu& menu, Workspace& workspace, play::CurrentMatch& match);

/// Adds the command that shows the rules of the game being played, or else of the open scenario.
void addRulesHelp(QMenu& menu, Workspace& workspace, play::PlayPage& page);

/// In Play mode, replaces the menus before `view` with Play's own, so that no shortcut of another
/// mode can reach the scenario.
void linkPlay(QMainWindow& window, QMenu& view, Workspace& workspace, play::PlayPage& page);

}  // namespace hexmarch
