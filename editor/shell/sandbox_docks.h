#pragma once

class QMainWindow;
class QMenu;

namespace hexmarch {

class Docks;
class ExperimentsWindow;
class RunKeeper;
class Workspace;

/// The docks that only Sandbox has, and the timeline beneath them.
void addSandboxDocks(Docks& docks, Workspace& workspace);

/// Shows the Experiments window, creating it on first use, and offers it Sandbox's game with and
/// without the tuned rules.
ExperimentsWindow& showExperiments(QMainWindow& window, const Docks& docks, Workspace& workspace);

/// Adds the commands for replays and experiments.
void addLabCommands(QMainWindow& window, QMenu& menu, const Docks& docks, Workspace& workspace,
                    RunKeeper& keeper);

}  // namespace hexmarch
