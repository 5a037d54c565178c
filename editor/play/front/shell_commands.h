#pragma once

#include <QList>

class QAction;
class QMenu;

namespace hexmarch::play {

/// The commands of the window around Play that its own pages offer too.
struct ShellCommands {
    QAction* design = nullptr;
    QAction* lab = nullptr;
    QAction* full_screen = nullptr;
    QList<QAction*> animation_speeds;
    QList<QMenu*> menus;  ///< Those whose keys work in Play, and cannot be changed.
};

}  // namespace hexmarch::play
