#pragma once

#include <QQuickView>

#include "editor/scene/scene.h"

namespace hexmarch::scene {

/// Draws a scene with the QML of qml/, and only when it has changed. Blank without a renderer.
class SceneWindow : public QQuickView {
public:
    explicit SceneWindow(Scene& scene);
};

/// All of `shown`'s map in one large picture, with its fog, heat map and layers but no marks.
QImage poster_of(const Scene& shown);

}  // namespace hexmarch::scene
