#pragma once

class QBoxLayout;
class QWidget;

namespace hexmarch {
class Workspace;
}

namespace hexmarch::play {

class CurrentMatch;
class GameMenu;

/// The open scenario's title page, on which a side is chosen and the game begun.
QWidget* makeTitlePanel(Workspace& workspace, CurrentMatch& match, GameMenu& menu);

/// For a scenario that lists no sides: a card for each civilization, which begins the game.
void addEverySide(QBoxLayout& column, Workspace& workspace, CurrentMatch& match);

}  // namespace hexmarch::play
