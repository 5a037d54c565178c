#pragma once

class QMainWindow;
class QMenu;

namespace hexmarch {

class Docks;
class RunKeeper;
class Workspace;

/// The docks that only Sandbox has, and the timeline beneath them.
void addSandboxDocks(Docks& docks, Workspace& workspace);

/// Adds the commands for replays and experiments.
void addLabCommands(QMainWindow& window, QMenu& menu, const Docks& docks, Workspace& workspace,
                    RunKeeper& keeper);

}  // namespace hexmarch
