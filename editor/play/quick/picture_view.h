#pragma once

#include <QImage>
#include <QQuickPaintedItem>

#include "core/rules/icon.h"

namespace hexmarch::play {

struct Picture {
    Q_GADGET
    QML_VALUE_TYPE(picture)
    Q_PROPERTY(bool present READ present CONSTANT)
    Q_PROPERTY(double aspect READ aspect CONSTANT)

public:
    QImage image;

    bool present() const { return !image.isNull(); }
    /// Its width for a height of 1.
    double aspect() const { return present() ? double(image.width()) / image.height() : 1; }
};

/// A scenario's picture. The last few are kept, since a page asks again after every order.
Picture pictureOf(const Icon& art);

/// Without its transparent margins.
Picture trimmed(const QImage& image);

/// Draws a picture in its middle, as large as fits.
class PictureView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::play::Picture picture READ picture WRITE setPicture NOTIFY pictureChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    Picture picture() const { return picture_; }
    void setPicture(const Picture& picture);
    void paint(QPainter* painter) override;

signals:
    void pictureChanged();

private:
    Picture picture_;
};

}  // namespace hexmarch::play
