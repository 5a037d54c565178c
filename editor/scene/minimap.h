#pragma once

#include <QImage>
#include <QQuickPaintedItem>

#include "editor/scene/scene.h"

namespace hexmarch::scene {

/// The whole map in small, with what is in view outlined. A click or a drag moves the camera.
class Minimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::scene::Scene* scene READ scene WRITE setScene NOTIFY sceneChanged REQUIRED)

public:
    explicit Minimap(QQuickItem* parent = nullptr);

    Scene* scene() const { return scene_; }
    void setScene(Scene* scene);
    void paint(QPainter* painter) override;

signals:
    void sceneChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void reshape();
    void recolor(const std::vector<Tile>& tiles);
    QTransform fromMap() const;

    Scene* scene_ = nullptr;
    QImage tiles_;  ///< A pixel a tile.
};

}  // namespace hexmarch::scene
