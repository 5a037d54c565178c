#include "editor/map/camera.h"

#include <QPolygonF>
#include <QtMath>

#include "editor/map/patch.h"

namespace hexmarch::scene {
namespace {

constexpr float largest_scale = 170;
constexpr float steepest_tilt = 60;

float fitting_scale(const Grid& grid, QSizeF viewport) {
    const QRectF bounds = bounds_of(grid);
    return float(std::min(viewport.width() / bounds.width(), viewport.height() / bounds.height()));
}

}  // namespace

float Camera::focal_length() const {
    return float(viewport.height()) / 2 / std::tan(qDegreesToRadians(field_of_view) / 2);
}

Vec3 Camera::forward() const {
    const float angle = qDegreesToRadians(lean());
    return {0, -std::cos(angle), -std::sin(angle)};
}

Vec3 Camera::upward() const {
    return Vec3::crossProduct({1, 0, 0}, forward());
}

Detail Camera::detail() const {
    return scale >= 32 ? Detail::close : scale >= 12 ? Detail::middle : Detail::distant;
}

QRectF Camera::frustum() const {
    const QRectF part = drawn().translated(-QRectF({}, viewport).center());
    return {part.topLeft() / focal_length(), part.size() / focal_length()};
}

QPointF Camera::project(Vec3 position) const {
    const Vec3 ahead = forward();
    const Vec3 offset = position - lifted(target, 0);
    const float focus = focal_length();
    const float depth = std::max(0.01F, Vec3::dotProduct(offset, ahead) + focus / scale);
    const float up = offset.z() * ahead.y() - offset.y() * ahead.z();
    return {viewport.width() / 2 + offset.x() * focus / depth,
            viewport.height() / 2 - up * focus / depth};
}

Vec2 Camera::place_at(QPointF pixel, float height) const {
    const Vec3 from = eye();
    // A drag may leave the window, but its line of sight must stay below the horizon.
    const double y = std::max(pixel.y(), -viewport.height() / 4);
    const Vec3 ray = forward() * focal_length() + upward() * float(viewport.height() / 2 - y) +
                     Vec3(float(pixel.x() - viewport.width() / 2), 0, 0);
    return flattened(from + ray * ((height - from.y()) / ray.y()));
}

QRectF Camera::footprint() const {
    QPolygonF corners;
    const QRectF part = drawn();
    for (const double x : {part.left(), part.right()}) {
        for (const double y : {part.top(), part.bottom()})
            corners << place_at({x, y}).toPointF() << place_at({x, y}, highest_ground).toPointF();
    }
    return corners.boundingRect();
}

void Camera::fit(const Grid& grid) {
    const QRectF bounds = bounds_of(grid);
    target = Vec2(bounds.center());
    scale = std::min(fitting_scale(grid, viewport) * 1.2F, 70.F);
    // Perspective widens the near edge, so draw back until that fits too.
    const QRectF screen({0, 0}, viewport);
    for (int tries = 0; tries < 40; ++tries, scale *= 0.98F) {
        const QPointF near = project(lifted(Vec2(bounds.bottomRight()), 0));
        if (screen.contains(near)) break;
    }
}

void Camera::limit_view(const Grid& grid) {
    scale = std::clamp(scale, std::min(fitting_scale(grid, viewport) * 0.7F, 24.F), largest_scale);
    tilt = std::clamp(tilt, 0.F, steepest_tilt);
}

void Camera::limit_target(const Grid& grid) {
    const QRectF bounds = bounds_of(grid);
    const auto lap = float(grid.lap_width());
    target.setX(grid.wraps() ? target.x() - lap * std::floor(target.x() / lap)
                             : std::clamp<float>(target.x(), bounds.left(), bounds.right()));
    target.setY(std::clamp<float>(target.y(), bounds.top(), bounds.bottom()));
}

QRectF bounds_of(const Grid& grid) {
    const Vec2 last = to_vec(grid.centre(Coord{grid.width() - 1, grid.height() - 1}));
    return QRectF(QPointF(0, 0), last.toPointF()).adjusted(-1.8, -1.8, 1.8, 1.8);
}

QRect tiles_in(const Grid& grid, const QRectF& area) {
    const Coord first = grid.coord_at({area.left(), area.top()});
    const Coord last = grid.coord_at({area.right(), area.bottom()});
    const QRect tiles(QPoint(first.x - 1, first.y - 1), QPoint(last.x + 1, last.y + 1));
    return tiles & (grid.wraps() ? QRect(tiles.left(), 0, tiles.width(), grid.height())
                                 : QRect(0, 0, grid.width(), grid.height()));
}

boost::container::small_vector<Coord, 2> copies_in(const Grid& grid, Tile tile, QRect tiles) {
    boost::container::small_vector<Coord, 2> copies;
    if (!grid.has(tile) || tiles.isEmpty()) return copies;
    Coord coord = grid.coord(tile);
    const int last = grid.wraps() ? tiles.right() : coord.x;
    while (grid.wraps() && coord.x >= tiles.left()) coord.x -= grid.width();
    for (; coord.x <= last; coord.x += grid.width()) {
        if (tiles.contains(coord.x, coord.y)) copies.push_back(coord);
    }
    return copies;
}

Vec2 centre_near(const Grid& grid, Tile tile, Vec2 near) {
    const Vec2 centre = to_vec(grid.centre(tile));
    if (!grid.wraps()) return centre;
    const auto lap = float(grid.lap_width());
    return centre + Vec2(lap * std::round((near.x() - centre.x()) / lap), 0);
}

Vec3 pick(const Landscape& land, const Camera& camera, QPointF pixel) {
    const auto buried = [&](float height) {
        return height <= height_at(land, camera.place_at(pixel, height));
    };
    constexpr int steps = 32;
    constexpr float stride = highest_ground / steps;
    int step = steps - 1;
    while (step > 0 && !buried(float(step) * stride)) --step;
    float below = float(step) * stride;
    float above = below + stride;
    for (int i = 0; i < 6; ++i) {
        const float middle = (above + below) / 2;
        (buried(middle) ? below : above) = middle;
    }
    return lifted(camera.place_at(pixel, below), below);
}

}  // namespace hexmarch::scene
