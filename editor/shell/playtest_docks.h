#pragma once

class QAction;
class QMainWindow;

namespace hexmarch {

class DesignMap;
class Docks;
class Workspace;

/// Adds the table of players and Playtest.
void addPlaytestDocks(Docks& docks, Workspace& workspace, DesignMap& map);
QAction* makePlaytestAction(QMainWindow& window, const Docks& docks, Workspace& workspace);

}  // namespace hexmarch
