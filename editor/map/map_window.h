#pragma once

#include <optional>

#include "editor/map/map_view.h"
#include "editor/map/minimap.h"
#include "editor/map/overlay_stack.h"
#include "editor/map/scene_window.h"

namespace hexmarch::scene {

/// Moves a scene's camera by mouse and keys, and reports the rest to `view`'s signals. The
/// overlays come before both.
class MapWindow : public SceneWindow {
public:
    MapWindow(Scene& scene, MapView& view);

    void zoomAt(QPointF pixel, double factor);
    OverlayStack& overlays() { return overlays_; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A drag with the right or the middle button.
    struct Grab {
        QPointF start;
        QPointF last;
        float height = 0;  ///< The height of the ground at the point that was grabbed.
        bool moved = false;
    };

    MapPointer pointerAt(const QSinglePointEvent& event) const;
    void drag(Grab& grab, const QMouseEvent& event);
    void endStroke(const QMouseEvent& event);
    void endGrab();
    void panBy(QPointF pixels);
    void tiltBy(double degrees);

    Scene& scene_;
    MapView& view_;
    Minimap* minimap_;  ///< Null without a renderer.
    OverlayStack overlays_{*this};
    std::optional<Grab> grab_;
    bool pressing_ = false;
    bool in_overlay_ = false;  ///< A button went down on an overlay.
    bool steering_ = false;    ///< The left button went down on the minimap.
};

}  // namespace hexmarch::scene
