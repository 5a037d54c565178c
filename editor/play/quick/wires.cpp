#include "editor/play/quick/wires.h"

#include <QPainter>
#include <QPainterPath>

#include "editor/kit/look.h"

namespace hexmarch::play {

Wires::Wires(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Wires::changed, this, [this] { update(); });
}

void Wires::setWires(const Listing& wires) {
    wires_ = wires;
    emit changed();
}

/// It bends only in the gaps between columns. A card is in the middle of its cell.
QPainterPath Wires::pathOf(const Wire& wire) const {
    const auto edge = [this](int column, double row, int side) {
        return QPointF((column + 0.5) * cell_.width() + side * card_.width() / 2,
                       (row + 0.5) * cell_.height());
    };
    QPainterPath path(edge(wire.from.x(), wire.from.y(), 1));
    const auto bend_to = [&path](QPointF end) {
        const QPointF pull((end.x() - path.currentPosition().x()) * 0.6, 0);
        path.cubicTo(path.currentPosition() + pull, end - pull, end);
    };
    if (wire.to.x() > wire.from.x() + 1) {
        bend_to(edge(wire.from.x() + 1, wire.lane, -1));
        path.lineTo(edge(wire.to.x() - 1, wire.lane, 1));
    }
    bend_to(edge(wire.to.x(), wire.to.y(), -1));
    return path;
}

void Wires::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::Antialiasing);
    if (downward_) painter->setTransform({0, 1, 1, 0, 0, 0}, true);
    for (const auto& [mood, pen] : {std::pair(Mood::plain, QPen(colors::dim.darker(170), 1.5)),
                                    {Mood::done, QPen(colors::trim, 1.5)},
                                    {Mood::chosen, QPen(colors::accent, 2.5)}}) {
        for (const QVariant& row : wires_.rows) {
            if (const auto wire = row.value<Wire>(); wire.mood == mood)
                painter->strokePath(pathOf(wire), pen);
        }
    }
}

}  // namespace hexmarch::play
