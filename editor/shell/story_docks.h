#pragma once

class QAction;
class QMainWindow;

namespace hexmarch {

class Docks;
class Workspace;

/// Story, Changes, and Problems, whose lines bring up the form in which each is mended.
void addStoryDocks(QMainWindow& window, Docks& docks, Workspace& workspace);

/// Brings up Changes.
QAction* makeChangesAction(QMainWindow& window, Workspace& workspace);

}  // namespace hexmarch
