#include "editor/map/map_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

#include "editor/map/map_window.h"
#include "editor/map/patch.h"
#include "editor/map/poster.h"
#include "editor/map/renderer.h"

namespace hexmarch {
namespace {

/// The zoom, in pixels per hex radius, at which a tile is easy to read, and below which it is hard
/// to.
constexpr float reading_scale = 52;
constexpr float smallest_readable_scale = 27;

QLabel* no_renderer_notice() {
    auto* notice = new QLabel(MapView::tr(
        "The map cannot be drawn, because this display has no usable 3D renderer.\n\n"
        "Hexmarch needs OpenGL 3. Mesa's software driver is enough (on Debian, the package "
        "libgl1-mesa-dri). Without a display, start it with xvfb-run."));
    notice->setObjectName("noRenderer");
    notice->setAlignment(Qt::AlignCenter);
    notice->setWordWrap(true);
    notice->setMargin(40);
    return notice;
}

}  // namespace

struct MapView::Parts {
    scene::Scene scene;
    /// Declared after the scene, so that it is destroyed first.
    std::unique_ptr<scene::MapWindow> window;
};

MapView::MapView(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    parts_->window = std::make_unique<scene::MapWindow>(parts_->scene, *this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    if (scene::find_renderer() == scene::Renderer::none) {
        layout->addWidget(no_renderer_notice());
        return;
    }
    QWidget* container = createWindowContainer(parts_->window.get());
    container->setFocusPolicy(Qt::StrongFocus);
    container->setAccessibleName(tr("Map"));
    container->installEventFilter(this);
    setFocusProxy(container);
    layout->addWidget(container);
    // At a click on the map a window manager may give the keyboard back to the main window, in
    // which no widget then has the focus. The container takes it, and passes the keys on.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, container, [container](QWindow* now) {
        if (now == container->window()->windowHandle() && !QApplication::focusWidget())
            container->setFocus(Qt::ActiveWindowFocusReason);
    });
}

MapView::~MapView() = default;

bool MapView::eventFilter(QObject*, QEvent* event) {
    // The container would ask for the keyboard again, and take it from what is being clicked.
    if (event->type() == QEvent::FocusIn)
        return static_cast<QFocusEvent*>(event)->reason() == Qt::ActiveWindowFocusReason;
    if (event->type() == QEvent::ShortcutOverride)
        return QCoreApplication::sendEvent(parts_->window.get(), event);
    if (event->type() != QEvent::KeyPress) return false;
    QCoreApplication::sendEvent(parts_->window.get(), event);
    event->accept();
    return true;
}

void MapView::showContent(MapContent content) {
    parts_->scene.showContent(std::move(content));
}

const MapContent& MapView::content() const {
    return parts_->scene.content();
}

void MapView::playEvents(std::span<const Event> events) {
    parts_->scene.playEvents(events);
}

std::unique_ptr<QObject> MapView::showOverlay(const QUrl& source, QObject& subject,
                                              const QVariantMap& properties) {
    return parts_->window->overlays().add(source, subject, properties);
}

void MapView::setLayerVisible(MapLayer layer, bool visible) {
    parts_->scene.setLayerVisible(layer, visible);
}

void MapView::setAnimationTime(std::chrono::milliseconds time) {
    parts_->scene.setAnimationTime(time);
}

void MapView::setAnimated(bool animated) {
    parts_->scene.setAnimated(animated);
}

void MapView::setStrategicView(bool strategic) {
    parts_->scene.setStrategic(strategic);
}

void MapView::showWholeMap() {
    parts_->scene.showWholeMap();
}

void MapView::centreOn(Tile tile) {
    const scene::Landscape& land = parts_->scene.land();
    if (!land.grid().has(tile)) return;
    scene::Camera camera = parts_->scene.camera();
    camera.target = land.centre(tile);
    if (camera.scale < smallest_readable_scale) camera.scale = reading_scale;
    if (const QMargins covered = content().covered; !covered.isNull()) {
        camera.pin(scene::lifted(camera.target, 0),
                   QRectF({}, camera.viewport).marginsRemoved(covered).center());
    }
    parts_->scene.setCamera(camera);
}

void MapView::bringIntoView(Tile tile) {
    const scene::Camera& camera = parts_->scene.camera();
    const double margin = std::min<double>(1.5 * camera.scale, camera.viewport.height() / 4);
    const QRectF inner = QRectF({}, camera.viewport)
                             .marginsRemoved(content().covered)
                             .adjusted(margin, margin, -margin, -margin);
    if (camera.scale < smallest_readable_scale || !inner.contains(positionOf(tile))) centreOn(tile);
}

void MapView::zoomBy(double factor) {
    parts_->window->zoomAt(QRectF({}, parts_->scene.camera().viewport).center(), factor);
}

QPoint MapView::positionOf(Tile tile) const {
    const scene::Landscape& land = parts_->scene.land();
    if (!land.grid().has(tile)) return {-1, -1};
    const scene::Camera& camera = parts_->scene.camera();
    const scene::Vec2 place = scene::centre_near(land.grid(), tile, camera.target);
    return camera.project(scene::lifted(place, scene::height_at(land, place))).toPoint();
}

QWindow* MapView::mapWindow() const {
    return parts_->window.get();
}

QImage MapView::grabMap() {
    if (scene::find_renderer() == scene::Renderer::none) return grab().toImage();
    parts_->scene.finishUpdates();
    return parts_->window->grabWindow();
}

Result<std::string> MapView::renderPng(const std::function<bool(double)>& proceed) const {
    return scene::poster_of(parts_->scene, proceed);
}

}  // namespace hexmarch
