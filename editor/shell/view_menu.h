#pragma once

class QMenu;

namespace hexmarch {

class Docks;
class MapView;
class ModeBar;
class Workspace;

/// The modes, the camera, what the map shows and the panels. The commonest go on `bar` too.
void fillViewMenu(QMenu& menu, ModeBar& bar, MapView& map, Docks& docks, Workspace& workspace);

}  // namespace hexmarch
