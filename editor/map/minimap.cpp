#include "editor/map/minimap.h"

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
    if (look.owner) color = blend(color, look.owner_color, look.water ? 0.22F : 0.7F);
    if (look.wonder) color = rgb(0xffd54a);
    if (look.settled()) color = look.camp ? rgb(0x2b0f0f) : rgb(0xffffff);
    color = look.shaded(color);
    return QColor::fromRgbF(color.x(), color.y(), color.z());
}

}  // namespace

Minimap::Minimap(QQuickItem* parent) : QQuickPaintedItem(parent) {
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
    tiles_ =
        QImage(2 * grid.width() + (grid.pointy() ? 1 : 0),
               2 * grid.height() + (grid.pointy() ? 0 : 1), QImage::Format_ARGB32_Premultiplied);
    tiles_.fill(Qt::transparent);
    std::vector<Tile> all;
    std::ranges::copy(grid.tiles(), std::back_inserter(all));
    recolor(all);
}

void Minimap::recolor(const std::vector<Tile>& tiles) {
    const Grid& grid = scene_->land().grid();
    const Vec2 pixel = to_vec(grid.centre(Coord{2, 2})) / 4;
    const Vec2 stagger = to_vec(grid.centre(Coord{1, 1})) / pixel - Vec2(2, 2);
    const Vec2 origin(std::min(0.F, stagger.x()), std::min(0.F, stagger.y()));
    for (const Tile tile : tiles) {
        const QPoint at = (scene_->land().centre(tile) / pixel - origin).toPoint();
        const QColor color = color_of(scene_->land()[tile]);
        for (const int i : {0, 1, 2, 3}) tiles_.setPixelColor(at + QPoint(i % 2, i / 2), color);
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

void Minimap::steerTo(QPointF pixel) {
    Camera camera = scene_->camera();
    camera.target = Vec2(fromMap().inverted().map(mapFromScene(pixel)));
    scene_->moveCamera(camera);
}

}  // namespace hexmarch::scene
