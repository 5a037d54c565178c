#pragma once

#include <QPointer>
#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

#include "editor/map/mesh.h"

namespace hexmarch::scene {

/// A mesh packed into the bytes used for drawing. It is kept whether or not it is in view.
class PackedMesh : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene builds its meshes.")
    Q_PROPERTY(bool empty READ empty NOTIFY changed)

public:
    /// Props account for most vertices, and their material needs no vertex field after `uv0`.
    enum class Fields : std::uint8_t { all, for_props };

    explicit PackedMesh(Fields fields = Fields::all) : fields_(fields) {}

    void setMesh(const Mesh& mesh);
    bool empty() const { return indices_.isEmpty(); }
    const QByteArray& vertices() const { return vertices_; }
    qsizetype bytes() const { return vertices_.size() + indices_.size(); }
    /// Copies the mesh to `geometry`. The two then share the same bytes.
    void copyTo(QQuick3DGeometry& geometry) const;

signals:
    void changed();

private:
    int stride() const;

    Fields fields_;
    QByteArray vertices_;
    QByteArray indices_;
    Vec3 low_;
    Vec3 high_;
};

/// Follows a packed mesh. Each model needs its own: Qt 6.4 stops drawing a geometry that passes
/// from one model to another.
class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexmarch::scene::PackedMesh* source READ source WRITE setSource NOTIFY sourceChanged)

public:
    explicit MeshGeometry(QQuick3DObject* parent = nullptr);

    PackedMesh* source() const { return source_; }
    void setSource(PackedMesh* source);

signals:
    void sourceChanged();

protected:
    QSSGRenderGraphObject* updateSpatialNode(QSSGRenderGraphObject* node) override;

private:
    void follow();

    QPointer<PackedMesh> source_;
};

}  // namespace hexmarch::scene
