#pragma once

#include <QImage>
#include <QQuickItem>
#include <QtQml/qqmlregistration.h>

#include "core/hex/grid.h"
#include "core/model/ids.h"

namespace hexmarch::scene {

struct Sprite {
    QImage image;
    QRectF box;
    Tile city;    ///< Set if the sprite is a city's banner.
    UnitId unit;  ///< Set if the sprite is a unit's flag.
};

/// Draws thousands of small images in a few batches, later ones on top.
class SpriteLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit SpriteLayer(QQuickItem* parent = nullptr);
    void setSprites(std::vector<Sprite> sprites);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData*) override;

private:
    std::vector<Sprite> sprites_;
};

}  // namespace hexmarch::scene
