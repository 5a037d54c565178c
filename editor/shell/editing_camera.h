#pragma once

namespace hexmarch {

class MapView;
class Workspace;

/// Has the camera return from Play to where Design or Sandbox left it.
void keepEditingCamera(Workspace& workspace, MapView& map);

}  // namespace hexmarch
