#include "editor/map/map_window.h"

#include <QApplication>
#include <QStyleHints>

namespace hexmarch::scene {
namespace {

constexpr double zoom_step = 1.25;
constexpr double tilt_step = 5;
constexpr double pan_step = 70;
constexpr double notch = 120;  ///< One wheel step, in Qt's units.

}  // namespace

MapWindow::MapWindow(Scene& scene, MapView& view)
    : SceneWindow(scene), scene_(scene), view_(view), minimap_(findChild<Minimap*>()) {
    connect(&scene, &Scene::cameraChanged, this,
            [this] { showLabels(scene_.labels(devicePixelRatio())); });
    connect(this, &QQuickWindow::frameSwapped, &scene, &Scene::frameShown);
    connect(&scene, &Scene::marksChanged, this,
            [this] { showMarks(scene_.marks(devicePixelRatio())); });
}

void MapWindow::zoomAt(QPointF pixel, double factor) {
    if (scene_.land().grid().size() == 0) return;
    Camera camera = scene_.camera();
    const Vec3 held = pick(scene_.land(), camera, pixel);
    camera.scale *= float(factor);
    camera.limit_view(scene_.land().grid());
    camera.pin(held, pixel);
    scene_.moveCamera(camera);
}

bool MapWindow::event(QEvent* event) {
    if (event->type() == QEvent::Leave && !pressing_) emit view_.hovered({});
    if (event->type() == QEvent::ShortcutOverride)
        return overlays_.takeKey(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), 1 + gesture->value());
        }
    }
    return QQuickView::event(event);
}

void MapWindow::resizeEvent(QResizeEvent* event) {
    scene_.setViewport(event->size());
    QQuickView::resizeEvent(event);
}

void MapWindow::mousePressEvent(QMouseEvent* event) {
    if (!pressing_ && !grab_ && overlays_.covers(event->position())) {
        in_overlay_ = true;
        return QQuickView::mousePressEvent(event);
    }
    overlays_.dropFocus();
    if (event->button() == Qt::LeftButton && minimap_ && minimap_->covers(event->position())) {
        steering_ = true;
        minimap_->steerTo(event->position());
    } else if (event->button() == Qt::LeftButton) {
        pressing_ = true;
        emit view_.pressed(pointerAt(*event));
    } else if (event->button() == Qt::RightButton || event->button() == Qt::MiddleButton) {
        const QPointF pixel = event->position();
        grab_ = Grab{pixel, pixel, pick(scene_.land(), scene_.camera(), pixel).y()};
    }
}

// A window gets this after the second press, not in place of it.
void MapWindow::mouseDoubleClickEvent(QMouseEvent* event) {
    if (in_overlay_) return QQuickView::mouseDoubleClickEvent(event);
    if (event->button() == Qt::LeftButton && !steering_)
        emit view_.doubleClicked(pointerAt(*event));
}

void MapWindow::mouseMoveEvent(QMouseEvent* event) {
    // A dialog or another program may have received the button release.
    if (!(event->buttons() & Qt::LeftButton)) endStroke(*event);
    if (grab_ && !(event->buttons() & (Qt::RightButton | Qt::MiddleButton))) endGrab();

    if (event->buttons() == Qt::NoButton) in_overlay_ = false;
    if (!overlays_.empty() && (in_overlay_ || event->buttons() == Qt::NoButton))
        QQuickView::mouseMoveEvent(event);

    if (steering_) {
        minimap_->steerTo(event->position());
    } else if (grab_) {
        drag(*grab_, *event);
    } else if (pressing_) {
        emit view_.dragged(pointerAt(*event));
    } else if (in_overlay_ || overlays_.covers(event->position()) ||
               (minimap_ && minimap_->covers(event->position()))) {
        emit view_.hovered({});
    } else {
        emit view_.hovered(pointerAt(*event));
    }
}

void MapWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (in_overlay_) {
        in_overlay_ = event->buttons() != Qt::NoButton;
        QQuickView::mouseReleaseEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        endStroke(*event);
    } else if (grab_) {
        const bool clicked = !grab_->moved && event->button() == Qt::RightButton;
        endGrab();
        if (clicked) emit view_.rightClicked(pointerAt(*event));
    }
}

void MapWindow::endStroke(const QMouseEvent& event) {
    steering_ = false;
    if (std::exchange(pressing_, false)) emit view_.released(pointerAt(event));
}

void MapWindow::endGrab() {
    grab_.reset();
    unsetCursor();
}

void MapWindow::wheelEvent(QWheelEvent* event) {
    if (overlays_.covers(event->position())) return QQuickView::wheelEvent(event);
    // Some platforms turn the wheel sideways while a modifier is held.
    const QPoint delta = event->angleDelta();
    const double notches = double(delta.x() + delta.y()) / notch;
    if (event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) {
        tiltBy(notches * tilt_step);
    } else {
        zoomAt(event->position(), std::pow(zoom_step, double(delta.y()) / notch));
    }
}

void MapWindow::keyPressEvent(QKeyEvent* event) {
    // An embedded window keeps the keyboard even while a popup is open over it.
    if (QWidget* popup = QApplication::activePopupWidget()) {
        QCoreApplication::sendEvent(popup->focusWidget() ? popup->focusWidget() : popup, event);
        return;
    }
    if (overlays_.takeKey(*event)) return;
    const QPointF middle = QRectF({}, scene_.camera().viewport).center();
    switch (event->key()) {
        case Qt::Key_Left: panBy({-pan_step, 0}); break;
        case Qt::Key_Right: panBy({pan_step, 0}); break;
        case Qt::Key_Up: panBy({0, -pan_step}); break;
        case Qt::Key_Down: panBy({0, pan_step}); break;
        case Qt::Key_PageUp: tiltBy(tilt_step); break;
        case Qt::Key_PageDown: tiltBy(-tilt_step); break;
        case Qt::Key_Plus:
        case Qt::Key_Equal: zoomAt(middle, zoom_step); break;
        case Qt::Key_Minus: zoomAt(middle, 1 / zoom_step); break;
        case Qt::Key_Home: scene_.showWholeMap(); break;
        // An embedded window does not pass unhandled keys to its parent, so forward them.
        default: QCoreApplication::sendEvent(&view_, event);
    }
}

MapPointer MapWindow::pointerAt(const QSinglePointEvent& event) const {
    const Landscape& land = scene_.land();
    const Sprite piece = scene_.pieceAt(event.position());
    MapPointer pointer{.modifiers = event.modifiers(), .banner = piece.city, .flag = piece.unit};
    if (land.grid().size() == 0) return pointer;
    const Vec2 place = flattened(pick(land, scene_.camera(), event.position()));
    const Coord coord = land.grid().coord_at(to_point(place));
    const Vec2 offset = place - land.centre(coord);
    pointer.tile = land.grid().at(coord);
    pointer.side = std::ranges::max(
        all_sides, {}, [&](Side side) { return Vec2::dotProduct(offset, land.step(side)); });
    pointer.corner = std::ranges::max(all_sides, {}, [&](Side side) {
        return Vec2::dotProduct(offset, land.corner_offset(side));
    });
    return pointer;
}

void MapWindow::drag(Grab& grab, const QMouseEvent& event) {
    const QPointF pixel = event.position();
    if (!grab.moved) {
        const int slack = QGuiApplication::styleHints()->startDragDistance() / 2;
        if ((pixel - grab.start).manhattanLength() < slack) return;
        grab.moved = true;
        setCursor(Qt::ClosedHandCursor);
    }
    if (event.modifiers() & Qt::ControlModifier) {
        tiltBy((grab.last.y() - pixel.y()) / 4);
    } else {
        Camera camera = scene_.camera();
        camera.pin(lifted(camera.place_at(grab.last, grab.height), grab.height), pixel);
        scene_.moveCamera(camera);
    }
    grab.last = pixel;
}

void MapWindow::panBy(QPointF pixels) {
    Camera camera = scene_.camera();
    camera.target += Vec2(pixels) / camera.scale;
    scene_.moveCamera(camera);
}

void MapWindow::tiltBy(double degrees) {
    Camera camera = scene_.camera();
    camera.tilt += float(degrees);
    scene_.moveCamera(camera);
}

}  // namespace hexmarch::scene
