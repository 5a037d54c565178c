#include "editor/map/label_layout.h"

namespace hexmarch::scene {
namespace {

/// A badge's outermost pixels are only its shadow, and may overlap.
QRectF body_of(const QImage& image, QPointF centre) {
    return centred(image, centre).box.adjusted(2, 2, -2, -2);
}

}  // namespace

Sprite centred(const QImage& image, QPointF centre) {
    QRectF box({}, image.deviceIndependentSize());
    box.moveCenter(centre);
    return {image, box};
}

const QRectF* LabelLayout::obstacle(const QRectF& box) const {
    const auto found = std::ranges::find_if(taken_, [&](const QRectF& other) {
        return other.left() < box.right() && box.left() < other.right() &&
               other.top() < box.bottom() && box.top() < other.bottom();
    });
    return found == taken_.end() ? nullptr : &*found;
}

bool LabelLayout::is_free(const QImage& image, QPointF centre, double gap) const {
    return !obstacle(body_of(image, centre).adjusted(-gap, -gap, gap, gap));
}

void LabelLayout::add(const QImage& image, QPointF centre) {
    if (!image.isNull() && shows(centre)) sprites.push_back(centred(image, centre));
}

Sprite LabelLayout::reserve(const QImage& image, QPointF centre) {
    taken_.push_back(body_of(image, centre));
    return centred(image, centre);
}

void LabelLayout::squeeze(const QImage& image, QPointF centre) {
    if (!shows(centre)) return;
    QRectF box = body_of(image, centre);
    if (const QRectF* other = obstacle(box)) {
        QRectF near = box.translated(0, other->top() - box.bottom() - 2);
        QRectF far = box.translated(0, other->bottom() - box.top() + 2);
        if (centre.y() >= other->center().y() - 2) std::swap(near, far);
        box = !obstacle(near) ? near : !obstacle(far) ? far : box;
    }
    sprites.push_back(reserve(image, box.center()));
}

bool LabelLayout::fit(const QImage& image, std::initializer_list<QPointF> centres) {
    const auto* found =
        std::ranges::find_if(centres, [&](QPointF centre) { return is_free(image, centre, 1); });
    if (found == centres.end()) return false;
    if (!image.isNull() && shows(*found)) sprites.push_back(reserve(image, *found));
    return true;
}

void LabelLayout::overlay(const QImage& image, std::initializer_list<QPointF> centres) {
    if (is_free(image, *centres.begin())) return add(image, *centres.begin());
    const auto covered = [&](QPointF centre) {
        const QRectF box = body_of(image, centre);
        double area = 0;
        for (const QRectF& other : taken_) {
            const QRectF both = box & other;
            area += both.width() * both.height();
        }
        return area;
    };
    add(image, std::ranges::min(centres, {}, covered));
}

}  // namespace hexmarch::scene
