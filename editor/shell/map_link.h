#pragma once

namespace hexmarch {

class MapView;
class Toolbox;
class Workspace;

/// Has the map draw the workspace and the tool's preview, and pass the pointer to the tool.
void linkMap(MapView& map, Workspace& workspace, Toolbox& toolbox);

}  // namespace hexmarch
