#pragma once

namespace hexmarch {

class MapView;
class Toolbox;
class Workspace;

/// Has the pointer on the map work the current tool, except in Play. While a form asks for a place
/// or a piece, the pointer answers that instead.
void passPointerToTools(MapView& map, Toolbox& toolbox, Workspace& workspace);

}  // namespace hexmarch
