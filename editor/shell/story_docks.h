#pragma once

class QAction;
class QMainWindow;

namespace hexmarch {

class Docks;
class Workspace;

/// Adds the Story, Changes and Problems docks. Clicking a problem raises the form in which it can
/// be fixed.
void addStoryDocks(QMainWindow& window, Docks& docks, Workspace& workspace);

/// Brings up Changes.
QAction* makeChangesAction(QMainWindow& window, const Docks& docks, Workspace& workspace);

}  // namespace hexmarch
