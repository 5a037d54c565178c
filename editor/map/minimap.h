#pragma once

#include <QImage>
#include <QQuickPaintedItem>

#include "editor/map/scene.h"

namespace hexmarch::scene {

/// The whole map in small, with what is in view outlined.
class Minimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::scene::Scene* scene READ scene WRITE setScene NOTIFY sceneChanged REQUIRED)

public:
    explicit Minimap(QQuickItem* parent = nullptr);

    Scene* scene() const { return scene_; }
    void setScene(Scene* scene);
    void paint(QPainter* painter) override;

    // Whether the minimap covers `pixel`. This and `steerTo` take a position in the window.
    bool covers(QPointF pixel) const { return isVisible() && contains(mapFromScene(pixel)); }
    /// Moves the camera to the place that is shown there.
    void steerTo(QPointF pixel);

signals:
    void sceneChanged();

private:
    void reshape();
    void recolor(const std::vector<Tile>& tiles);
    QTransform fromMap() const;

    Scene* scene_ = nullptr;
    QImage tiles_;  ///< Each tile is 2 by 2 pixels, so that rows or columns can be staggered.
};

}  // namespace hexmarch::scene
