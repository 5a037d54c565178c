#pragma once

#include <QImage>
#include <QQuick3DTextureData>

#include "editor/map/geometry.h"

namespace hexmarch::scene {

/// A picture for tracing, as a texture and a sheet that covers the map.
class Tracing : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene has one.")
    Q_PROPERTY(hexmarch::scene::PackedMesh* sheet READ sheet CONSTANT)

public:
    Tracing();

    void show(const Grid& grid, const QImage& picture, double opacity, const QRectF& place);
    /// Fits the same picture to a map of another shape.
    void cover(const Grid& grid);

    PackedMesh* sheet() { return &sheet_; }

private:
    void upload(const QImage& picture);

    qint64 picture_key_ = 0;
    float opacity_ = 0;
    QRectF place_;
    PackedMesh sheet_{PackedMesh::Fields::for_props};
};

}  // namespace hexmarch::scene
