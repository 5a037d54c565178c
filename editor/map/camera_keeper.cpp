#include "editor/map/camera_keeper.h"

#include <QQuickItem>
#include <QQuickView>

#include "editor/map/map_view.h"
#include "editor/map/scene.h"

namespace hexmarch {

std::function<void()> keepCamera(MapView& map) {
    const auto* window = qobject_cast<QQuickView*>(map.mapWindow());
    const QQuickItem* root = window ? window->rootObject() : nullptr;
    auto* drawn = root ? root->property("scene").value<scene::Scene*>() : nullptr;
    if (!drawn) return [] {};
    return [drawn, kept = drawn->camera()] {
        const scene::Camera now = drawn->camera();
        // With its own viewport, since the limits of a larger one would change its scale.
        scene::Camera camera = kept;
        camera.overhead = now.overhead;
        drawn->setCamera(camera);
        drawn->setViewport(now.viewport);
    };
}

}  // namespace hexmarch
