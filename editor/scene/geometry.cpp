#include "editor/scene/geometry.h"

#include <cstddef>
#include <cstring>

namespace hexmarch::scene {

MeshGeometry::MeshGeometry(Fields fields) {
    setStride(fields == Fields::all ? sizeof(Vertex) : offsetof(Vertex, uv1));
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, color), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv0), Attribute::F32Type);
    if (fields == Fields::for_props) return;
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, uv1), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, extra), Attribute::F32Type);
}

void MeshGeometry::setMesh(const Mesh& mesh) {
    if (empty_ && mesh.indices.empty()) return;
    empty_ = mesh.indices.empty();
    // An empty buffer draws a warning, so an empty mesh is hidden and keeps its old one.
    if (!empty_) {
        Vec3 low = mesh.vertices.front().position;
        Vec3 high = low;
        const int size = stride();
        QByteArray vertices(qsizetype(mesh.vertices.size()) * size, Qt::Uninitialized);
        char* next = vertices.data();
        for (const Vertex& vertex : mesh.vertices) {
            std::memcpy(std::exchange(next, next + size), &vertex, size);
            const Vec3 at = vertex.position;
            low = {std::min(low.x(), at.x()), std::min(low.y(), at.y()), std::min(low.z(), at.z())};
            high = {std::max(high.x(), at.x()), std::max(high.y(), at.y()),
                    std::max(high.z(), at.z())};
        }
        setVertexData(vertices);
        setIndexData({reinterpret_cast<const char*>(mesh.indices.data()),
                      qsizetype(mesh.indices.size() * sizeof(std::uint32_t))});
        setBounds(low, high);
        update();
    }
    emit changed();
}

QSSGRenderGraphObject* MeshGeometry::updateSpatialNode(QSSGRenderGraphObject* node) {
    // Qt tells the models here, while it draws the new mesh, and they would ask for another frame.
    QSignalBlocker quiet(this);
    if (!node) quiet.unblock();
    return QQuick3DGeometry::updateSpatialNode(node);
}

}  // namespace hexmarch::scene
