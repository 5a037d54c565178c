#pragma once

class QStatusBar;

namespace hexmarch {

class Toolbox;
class Workspace;

/// Describes the tile under the pointer and what the tool would do to it, and sums up the game.
QStatusBar* makeStatusBar(Workspace& workspace, Toolbox& toolbox);

}  // namespace hexmarch
