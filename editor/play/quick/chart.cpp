#include "editor/play/quick/chart.h"

#include <QPainter>

#include "editor/kit/look.h"

namespace hexmarch::play {
namespace {

/// A range between round whole numbers, with about six steps.
struct ChartAxis {
    ChartAxis(double least, double most) {
        constexpr double steps = 6;
        const double rough = std::max(1.0, (most - least) / steps);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
        from = std::floor(least / step) * step;
        to = std::max(from + step, std::ceil(most / step) * step);
    }

    double share(double value) const { return (value - from) / (to - from); }
    int ticks() const { return qRound((to - from) / step) + 1; }
    double tick(int number) const { return from + number * step; }

    double step;
    double from;
    double to;
};

}  // namespace

void Chart::setCurves(const Listing& curves) {
    curves_ = curves;
    update();
    emit curvesChanged();
}

void Chart::paint(QPainter* painter) {
    QPolygonF all;
    for (const QVariant& row : curves_.rows) all += row.value<Curve>().points;
    const QRectF bounds = all.boundingRect();
    const ChartAxis across(bounds.left(), bounds.right());
    const ChartAxis up(std::min(0.0, bounds.top()), bounds.bottom());
    const QRectF box = boundingRect().adjusted(52, 12, -20, -26);
    const auto place = [&](QPointF point) {
        return QPointF(box.left() + box.width() * across.share(point.x()),
                       box.bottom() - box.height() * up.share(point.y()));
    };
    const auto write = [&](QRectF cell, Qt::Alignment alignment, double value) {
        painter->setPen(colors::dim);
        painter->drawText(cell, int(alignment), QString::number(qRound64(value)));
    };
    for (int tick = 0; tick < up.ticks(); ++tick) {
        const double y = std::round(place({0, up.tick(tick)}).y());
        painter->fillRect(QRectF(box.left(), y, box.width(), 1), colors::raised);
        write({0, y - 10, box.left() - 8, 20}, Qt::AlignRight | Qt::AlignVCenter, up.tick(tick));
    }
    for (int tick = 0; tick < across.ticks(); ++tick) {
        write({place({across.tick(tick), 0}).x() - 30, box.bottom() + 4, 60, 20}, Qt::AlignCenter,
              across.tick(tick));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    for (const QVariant& row : curves_.rows) {
        auto curve = row.value<Curve>();
        for (QPointF& point : curve.points) point = place(point);
        painter->setPen(
            QPen(curve.color, curve.own ? 3.5 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(curve.points);
        if (!curve.points.empty()) painter->drawEllipse(curve.points.back(), 2, 2);
    }
}

}  // namespace hexmarch::play
