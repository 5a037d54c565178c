#pragma once

class QWidget;

namespace hexmarch {
class Workspace;
}

namespace hexmarch::play {

class CurrentMatch;
class GameMenu;

/// What Play shows while there is no match: a new game, the recent saves, and the open scenario
/// with its sides.
QWidget* makeLobby(Workspace& workspace, CurrentMatch& match, GameMenu& menu);

}  // namespace hexmarch::play
