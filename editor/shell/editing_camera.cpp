#include "editor/shell/editing_camera.h"

#include "editor/map/camera_keeper.h"
#include "editor/map/map_view.h"
#include "editor/workspace/workspace.h"

namespace hexmarch {

void keepEditingCamera(Workspace& workspace, MapView& map) {
    const auto go_back = std::make_shared<std::function<void()>>();
    // The change of state comes before the change of mode, on which Play moves the camera.
    QObject::connect(&workspace, &Workspace::stateChanged, &map, [go_back, &workspace, &map] {
        if (workspace.mode() == Mode::play && !*go_back) *go_back = keepCamera(map);
    });
    QObject::connect(&workspace, &Workspace::modeChanged, &map, [go_back, &workspace] {
        if (workspace.mode() != Mode::play && *go_back) std::exchange(*go_back, {})();
    });
}

}  // namespace hexmarch
