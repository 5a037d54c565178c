#include "editor/map/links.h"

#include <QPainter>
#include <QPainterPath>

#include "editor/map/badge_parts.h"
#include "editor/map/mesh.h"

namespace hexmarch::scene {
namespace {

constexpr QColor link_casing(0x10, 0x14, 0x1a, 210);

/// The points of the link that are in front of the camera, in pixels.
QPolygonF course_of(const Link& link, const Grid& grid, const Camera& camera) {
    constexpr int stretches = 32;
    const Vec2 way = way_between(grid, link.from, link.to);
    const Vec2 gap = way.normalized() * 0.9F;
    const Vec2 from = centre_near(grid, link.from, camera.target - way / 2);
    const Vec2 aside = rightward(way) * 0.6F;
    // Beyond the southern edge of the view the ground passes under the camera.
    const double south = camera.footprint().bottom() + 4;
    QPolygonF points;
    for (int i = 0; i <= stretches; ++i) {
        const float t = float(i) / stretches;
        const Vec2 place = from + gap + (way - gap * 2) * t + aside * t * (1 - t);
        if (place.y() < south) points << camera.project(lifted(place, 0.3F));
    }
    return points;
}

void draw_link(QPainter& painter, QPolygonF line, const Link& link) {
    const double width = 1.5 + 5 * link.weight;
    const double length = 8 + 1.8 * width;
    const QPointF tip = line.last();
    while (line.size() > 1 && QLineF(line.last(), tip).length() < length) line.removeLast();
    const QPointF along = Vec2(tip - line.last()).normalized().toPointF() * length;
    const QPointF aside(-along.y() * 0.55, along.x() * 0.55);
    line << tip - along;
    for (const auto& [ink, extra] : {std::pair(link_casing, 3.0), std::pair(link.color, 0.0)}) {
        QPainterPath shaft;
        shaft.addPolygon(line);
        painter.strokePath(shaft, round_pen(ink, width + extra));
        painter.setPen(round_pen(ink, 1 + extra));
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({tip, tip - along + aside, tip - along - aside}));
    }
}

void draw_link_label(QPainter& painter, const QPolygonF& line, const Link& link) {
    QRectF plate = painter.fontMetrics().boundingRect(link.label).adjusted(-5, -1, 5, 1);
    plate.moveCenter(line[line.size() / 2]);
    painter.setPen(QPen(link.color, 1.5));
    painter.setBrush(link_casing);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, link.label);
}

}  // namespace

Sprite paint_links(const std::vector<Link>& links, const Landscape& land, const Camera& camera,
                   qreal pixel_ratio) {
    const QRect box({}, camera.viewport.toSize());
    QImage image = blank_image(box.size(), pixel_ratio);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool labels : {false, true}) {
        for (const Link& link : links) {
            if (!land.grid().has(link.from) || !land.grid().has(link.to)) continue;
            const QPolygonF line = course_of(link, land.grid(), camera);
            if (line.size() < 2 || (labels && link.label.isEmpty())) continue;
            labels ? draw_link_label(painter, line, link) : draw_link(painter, line, link);
        }
    }
    painter.end();
    return {image, box};
}

}  // namespace hexmarch::scene
