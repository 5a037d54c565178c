#pragma once

#include <QQuickPaintedItem>

#include "editor/play/quick/face.h"

namespace hexmarch::play {

/// A card of a tree, at a cell of its `TreeLayout`.
struct TreeCard {
    Q_GADGET
    QML_VALUE_TYPE(treeCard)
    Q_PROPERTY(hexmarch::play::Face face MEMBER face CONSTANT)
    Q_PROPERTY(QPoint cell MEMBER cell CONSTANT)

public:
    Face face;
    QPoint cell;
};

/// The line from one card of a tree to another that needs it.
struct Wire {
    QPoint from;
    QPoint to;
    double lane = 0;          ///< See `TreeLayout::laneBetween`.
    Mood mood = Mood::plain;  ///< `done` or `chosen` lights it.
};

/// Draws `Wire`s. The tree runs to the right, or else downward.
class Wires : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Listing wires READ wires WRITE setWires NOTIFY changed)
    /// These two are measured along the tree and across it.
    Q_PROPERTY(QSizeF cell MEMBER cell_ NOTIFY changed)
    Q_PROPERTY(QSizeF card MEMBER card_ NOTIFY changed)
    Q_PROPERTY(bool downward MEMBER downward_ NOTIFY changed)

public:
    explicit Wires(QQuickItem* parent = nullptr);

    Listing wires() const { return wires_; }
    void setWires(const Listing& wires);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPainterPath pathOf(const Wire& wire) const;

    Listing wires_;
    QSizeF cell_;
    QSizeF card_;
    bool downward_ = false;
};

}  // namespace hexmarch::play
