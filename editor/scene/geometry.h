#pragma once

#include <QQuick3DGeometry>
#include <QtQml/qqmlregistration.h>

#include "editor/scene/mesh.h"

namespace hexmarch::scene {

/// A mesh in the form that Qt Quick 3D draws.
class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scene builds its meshes.")
    Q_PROPERTY(bool empty READ empty NOTIFY changed)

public:
    /// Props are most of all vertices, and their material needs nothing after `uv0`.
    enum class Fields : std::uint8_t { all, for_props };

    explicit MeshGeometry(Fields fields = Fields::all);

    void setMesh(const Mesh& mesh);
    bool empty() const { return empty_; }
    qsizetype bytes() const { return vertexData().size() + indexData().size(); }

signals:
    void changed();

protected:
    QSSGRenderGraphObject* updateSpatialNode(QSSGRenderGraphObject* node) override;

private:
    bool empty_ = true;
};

}  // namespace hexmarch::scene
