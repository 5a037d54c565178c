#pragma once

#include <QQuickPaintedItem>

#include "editor/play/quick/listing.h"

namespace hexmarch::play {

/// One player's measure, turn by turn.
struct Curve {
    QColor color;
    QPolygonF points;
    bool own = false;  ///< Drawn thick.
};

/// A line chart of `Curve`s, with axes that fit them.
class Chart : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing curves READ curves WRITE setCurves NOTIFY curvesChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    Listing curves() const { return curves_; }
    void setCurves(const Listing& curves);
    void paint(QPainter* painter) override;

signals:
    void curvesChanged();

private:
    Listing curves_;
};

}  // namespace hexmarch::play
