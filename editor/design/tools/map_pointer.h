#pragma once

namespace hexmarch {

class MapView;
class Toolbox;
class Workspace;

/// Has the pointer on the map work the current tool, except in Play.
void passPointerToTools(MapView& map, Toolbox& toolbox, const Workspace& workspace);

}  // namespace hexmarch
