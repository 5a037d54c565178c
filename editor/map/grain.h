#pragma once

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace hexmarch::scene {

/// A tileable noise texture: soil in red, ragged edges in green, ripples in blue, clouds in alpha.
class Grain : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit Grain(QQuick3DObject* parent = nullptr);
};

}  // namespace hexmarch::scene
