#pragma once

#include <initializer_list>

#include "editor/map/sprites.h"

namespace hexmarch::scene {

/// Places the labels of one view and tracks the space they occupy. Positions are label centres.
/// Labels far off screen are left out.
class LabelLayout {
public:
    explicit LabelLayout(QSizeF viewport)
        : screen_(QRectF({}, viewport).adjusted(-90, -50, 90, 70)) {}

    bool shows(QPointF centre) const { return screen_.contains(centre); }
    /// Whether the image would be at least `gap` away from all occupied space.
    bool is_free(const QImage& image, QPointF centre, double gap = 0) const;

    /// Adds the image exactly at `centre`, without marking the space as occupied.
    void add(const QImage& image, QPointF centre);
    /// Marks the space as occupied and returns a sprite, to be added later so that it lies on top.
    Sprite reserve(const QImage& image, QPointF centre);
    /// Places the image at `centre`, or else just above or below whatever is in the way.
    void squeeze(const QImage& image, QPointF centre);
    /// Places the image at the first free position of `centres`. Returns false if none is free.
    bool fit(const QImage& image, std::initializer_list<QPointF> centres);
    /// Adds the image at the position of `centres` where it covers least, without marking the space
    /// as occupied. The first wins a tie.
    void overlay(const QImage& image, std::initializer_list<QPointF> centres);

    std::vector<Sprite> sprites;  ///< Later ones on top.

private:
    const QRectF* obstacle(const QRectF& box) const;

    QRectF screen_;
    std::vector<QRectF> taken_;
};

/// A sprite of the image, centred on `centre`.
Sprite centred(const QImage& image, QPointF centre);

}  // namespace hexmarch::scene
