#pragma once

#include <QQuickView>

#include "editor/map/scene.h"

namespace hexmarch::scene {

/// Draws a scene with the QML of qml/, and only when it has changed. Blank without a renderer.
class SceneWindow : public QQuickView {
public:
    explicit SceneWindow(Scene& scene);

    void showLabels(std::vector<Sprite> sprites);
    void showMarks(std::vector<Sprite> sprites);
    void showLegend(bool shown);

private:
    // Null without a renderer.
    SpriteLayer* labels_ = nullptr;
    SpriteLayer* marks_ = nullptr;
};

}  // namespace hexmarch::scene
