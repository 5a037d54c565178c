#pragma once

class QMenu;

namespace hexmarch {

class Docks;
class MapView;
class ModeBar;
class Workspace;

/// Adds the commands for modes, the camera, map layers and panels. The most common also go on
/// `bar`.
void fillViewMenu(QMenu& menu, ModeBar& bar, MapView& map, Docks& docks, Workspace& workspace);

}  // namespace hexmarch
