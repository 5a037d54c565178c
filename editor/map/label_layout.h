#pragma once

#include <initializer_list>

#include "editor/map/sprites.h"

namespace hexmarch::scene {

/// The labels of one view, and the room that they have taken. Positions are those of centres, and
/// what lies well off the screen is left out.
class LabelLayout {
public:
    explicit LabelLayout(QSizeF viewport)
        : screen_(QRectF({}, viewport).adjusted(-90, -50, 90, 70)) {}

    bool shows(QPointF centre) const { return screen_.contains(centre); }
    /// Whether nothing has taken room within `gap` of there.
    bool is_free(const QImage& image, QPointF centre, double gap = 0) const;

    /// Just there, and without taking any room.
    void add(const QImage& image, QPointF centre);
    /// Takes the room, for a sprite that is added later to lie on top.
    Sprite reserve(const QImage& image, QPointF centre);
    /// There, or else just above or below whatever is in the way.
    void squeeze(const QImage& image, QPointF centre);
    /// At the first of these places that is free. False if there was none.
    bool fit(const QImage& image, std::initializer_list<QPointF> centres);

    std::vector<Sprite> sprites;  ///< Later ones on top.

private:
    const QRectF* obstacle(const QRectF& box) const;

    QRectF screen_;
    std::vector<QRectF> taken_;
};

/// The image with its centre there.
Sprite centred(const QImage& image, QPointF centre);

}  // namespace hexmarch::scene
