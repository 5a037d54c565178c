#include "editor/scene/minimap.h"

#include <QPainter>

namespace hexmarch::scene {
namespace {

constexpr QSizeF largest(190, 124);

QColor color_of(const Look& look) {
    if (!look.exists || look.sight == Sight::unexplored) return Qt::transparent;
    Rgb color = look.color;
    if (look.growth == Growth::forest || look.growth == Growth::jungle)
        color *= Rgb(0.55F, 0.75F, 0.7F);
    if (look.growth == Growth::ice) color = rgb(0xdce9f2);
    if (look.relief == Relief::mountain) color = rgb(0x7c756e);
    if (look.owner) color = blend(color, look.owner_color, look.water ? 0.3F : 0.8F);
    if (look.settled()) color = look.camp ? rgb(0x2b0f0f) : rgb(0xffffff);
    color = look.shaded(color);
    return QColor::fromRgbF(color.x(), color.y(), color.z());
}

}  // namespace

Minimap::Minimap(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton);
    setAntialiasing(true);
}

void Minimap::setScene(Scene* scene) {
    if (scene_) scene_->disconnect(this);
    scene_ = scene;
    if (scene) {
        connect(scene, &Scene::gridChanged, this, &Minimap::reshape);
        connect(scene, &Scene::looksChanged, this, &Minimap::recolor);
        connect(scene, &Scene::cameraChanged, this, [this] { update(); });
        reshape();
    }
    emit sceneChanged();
}

void Minimap::reshape() {
    const Grid& grid = scene_->land().grid();
    if (grid.size() == 0) return;
    const QSizeF size = bounds_of(grid).size().scaled(largest, Qt::KeepAspectRatio);
    setImplicitSize(std::ceil(size.width()), std::ceil(size.height()));
    tiles_ = QImage(grid.width(), grid.height(), QImage::Format_ARGB32_Premultiplied);
    std::vector<Tile> all;
    std::ranges::copy(grid.tiles(), std::back_inserter(all));
    recolor(all);
}

void Minimap::recolor(const std::vector<Tile>& tiles) {
    for (const Tile tile : tiles) {
        const auto [x, y] = scene_->land().grid().coord(tile);
        tiles_.setPixelColor(x, y, color_of(scene_->land()[tile]));
    }
    update();
}

QTransform Minimap::fromMap() const {
    const QRectF bounds = bounds_of(scene_->land().grid()).adjusted(1, 1, -1, -1);
    return QTransform::fromScale(width() / bounds.width(), height() / bounds.height())
        .translate(-bounds.left(), -bounds.top());
}

void Minimap::paint(QPainter* painter) {
    if (!scene_ || tiles_.isNull()) return;
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(boundingRect(), tiles_);

    const Camera& camera = scene_->camera();
    const QRectF screen({}, camera.viewport);
    QPolygonF seen;
    for (const QPointF corner : QPolygonF(screen)) seen << camera.place_at(corner).toPointF();
    const Grid& grid = scene_->land().grid();
    painter->setPen(QPen(Qt::white, 1.3));
    for (const int lap : {-1, 0, 1}) {
        if (lap != 0 && !grid.wraps()) continue;
        painter->drawPolygon(fromMap().map(seen.translated(lap * grid.lap_width(), 0)));
    }
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    Camera camera = scene_->camera();
    camera.target = Vec2(fromMap().inverted().map(event->position()));
    scene_->moveCamera(camera);
}

}  // namespace hexmarch::scene
