#include "editor/map/marks.h"

#include <QPainter>
#include <QPainterPath>

#include "editor/map/badge_parts.h"
#include "editor/map/decals.h"
#include "editor/map/links.h"

namespace hexmarch::scene {
namespace {

constexpr QColor white(0xff, 0xff, 0xff);
constexpr QColor selection_color(0xff, 0xd5, 0x4a);
constexpr QColor red(0xff, 0x4a, 0x3d);
constexpr QColor casing(0x10, 0x14, 0x1a, 190);

/// One mark, in pixels.
struct Shape {
    QPainterPath lines;
    QPainterPath heads;
    QPainterPath wash;
};

class Marker {
public:
    Marker(const Landscape& land, const Camera& camera, qreal pixel_ratio)
        : land_(land),
          camera_(camera),
          ratio_(pixel_ratio),
          tiles_(tiles_in(land.grid(), camera.footprint())),
          shaft_(std::clamp(camera.scale / 7.0, 2.0, 7.0)) {}

    void outline(std::vector<Tile> tiles, QColor color, bool crossed) {
        std::ranges::sort(tiles);
        const int steps = camera_.detail() == Detail::close ? 3 : 1;
        Shape shape;
        shape.wash.setFillRule(Qt::WindingFill);
        for (const Tile tile : tiles) {
            on(tile, [&](const Patch& patch) {
                QPolygonF hex;
                for (const Side side : all_sides) {
                    const QPolygonF edge =
                        drawn(patch,
                              straight(patch.centre + land_.corner_offset(side),
                                       patch.centre + land_.corner_offset(turned(side, 1)), steps));
                    hex << edge;
                    if (!std::ranges::binary_search(tiles, land_.grid().neighbour(tile, side)))
                        shape.lines.addPolygon(edge);
                }
                shape.wash.addPolygon(hex);
                if (!crossed) return;
                for (const Vec2 arm : {Vec2(0.25F, 0.25F), Vec2(0.25F, -0.25F)}) {
                    shape.lines.addPolygon(
                        drawn(patch, straight(patch.centre - arm, patch.centre + arm, 1)));
                }
            });
        }
        paint(shape, color, std::min(shaft_ * 0.7, 3.0));
    }

    void arrow(const Arrow& arrow) {
        const auto known = [&](Tile tile) { return land_.grid().has(tile); };
        if (arrow.path.empty() || !std::ranges::all_of(arrow.path, known)) return;
        const qreal width = arrow.thin ? std::max(1.5, shaft_ * 0.4) : shaft_;
        if (arrow.path.size() > 1) {
            paint(route(arrow.path), arrow.color, width);
        } else if (arrow.strike != arrow.path[0]) {
            paint(ring(arrow.path[0]), arrow.color, width * 0.6);
        }
        if (!known(arrow.strike)) return;
        paint(ring(arrow.strike), red, shaft_ * 0.6);
        if (arrow.strike != arrow.path.back())
            paint(blow(arrow.path.back(), arrow.strike), red, shaft_);
    }

    void encircle(Tile tile) { paint(ring(tile), selection_color, shaft_ * 0.5); }

    std::vector<Sprite> sprites;

private:
    void on(Tile tile, const auto& draw) const {
        for (const Coord coord : copies_in(land_.grid(), tile, tiles_)) draw(Patch(land_, coord));
    }

    QPolygonF drawn(const Patch& patch, const Stroke& stroke) const {
        QPolygonF points;
        for (const Stop& stop : stroke)
            points << camera_.project(lifted(stop.place, patch.top(stop.place)));
        return points;
    }

    /// Adds a line whose last stretch is an arrowhead.
    void point(Shape& shape, QPolygonF line) const {
        const QPointF tip = line.last();
        const double length = shaft_ * 2.8;
        while (line.size() > 1 && QLineF(line.last(), tip).length() < length) line.removeLast();
        const QPointF along = Vec2(tip - line.last()).normalized().toPointF() * length;
        const QPointF aside(-along.y() * 0.62, along.x() * 0.62);
        shape.lines.addPolygon(line << tip - along);
        shape.heads.addPolygon(QPolygonF({tip, tip - along + aside, tip - along - aside, tip}));
    }

    Shape ring(Tile tile) const {
        Shape shape;
        on(tile, [&](const Patch& patch) {
            shape.lines.addPolygon(drawn(patch, circle(patch.centre, 0.74F)));
        });
        return shape;
    }

    Shape route(const std::vector<Tile>& path) const {
        Shape shape;
        for (std::size_t i = 0; i < path.size(); ++i) {
            const bool last = i + 1 == path.size();
            const Vec2 back = i > 0 ? way_between(land_.grid(), path[i], path[i - 1]) / 2 : Vec2();
            const Vec2 ahead = last ? Vec2() : way_between(land_.grid(), path[i], path[i + 1]) / 2;
            on(path[i], [&](const Patch& patch) {
                const Vec2 at = patch.centre;
                if (last) return point(shape, drawn(patch, straight(at + back, at, 2)));
                shape.lines.addPolygon(drawn(patch, i == 0
                                                        ? straight(at + ahead * 0.6F, at + ahead, 1)
                                                        : bend(at + back, at, at + ahead, 8)));
            });
        }
        return shape;
    }

    /// An arc through the air; the longer the distance, the higher the arc.
    Shape blow(Tile from, Tile target) const {
        Shape shape;
        const Vec2 way = way_between(land_.grid(), target, from);
        const Vec2 gap = way.normalized() * 0.3F;
        on(target, [&](const Patch& patch) {
            const Vec3 start =
                lifted(patch.centre + way - gap, height_at(land_, patch.centre + way));
            const Vec3 end = lifted(patch.centre + gap, patch.top(patch.centre));
            QPolygonF arc;
            for (int i = 0; i <= 16; ++i) {
                const float t = float(i) / 16;
                arc << camera_.project(blend(start, end, t) +
                                       Vec3(0, (way.length() - 1.3F) * t * (1 - t) * 2, 0));
            }
            point(shape, arc);
        });
        return shape;
    }

    /// Every line has a dark casing, so that it shows on any ground.
    void paint(const Shape& shape, QColor color, qreal width) {
        const QRectF bounds = shape.lines.controlPointRect() | shape.heads.controlPointRect() |
                              shape.wash.controlPointRect();
        const QRect box =
            (bounds.adjusted(-8, -8, 8, 8) & QRectF({}, camera_.viewport)).toAlignedRect();
        if (bounds.isNull() || box.isEmpty()) return;
        QImage image = blank_image(box.size(), ratio_);
        QPainter painter(&image);
        painter.translate(-box.topLeft());
        painter.fillPath(shape.wash, QColor(color.red(), color.green(), color.blue(), 38));
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [ink, extra] : {std::pair(casing, 3.0), std::pair(color, 0.0)}) {
            painter.strokePath(shape.lines, round_pen(ink, width + extra));
            painter.strokePath(shape.heads, round_pen(ink, 1 + extra));
            painter.fillPath(shape.heads, ink);
        }
        painter.end();
        sprites.push_back({image, box});
    }

    const Landscape& land_;
    const Camera& camera_;
    qreal ratio_;
    QRect tiles_;
    qreal shaft_;
};

}  // namespace

std::vector<Sprite> paint_marks(const Marks& marks, const Landscape& land, const Camera& camera,
                                qreal pixel_ratio) {
    Marker marker(land, camera, pixel_ratio);
    if (!marks.links.empty())
        marker.sprites.push_back(paint_links(marks.links, land, camera, pixel_ratio));
    marker.outline({marks.selected}, selection_color, false);
    if (const Unit* unit = land.state().units.find(marks.selected_unit)) marker.encircle(unit->at);
    marker.outline(marks.cursor, marks.refused ? red : white, marks.refused);
    for (const Arrow& arrow : marks.arrows) marker.arrow(arrow);
    return std::move(marker.sprites);
}

}  // namespace hexmarch::scene
