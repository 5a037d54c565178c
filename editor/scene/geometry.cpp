#include "editor/scene/geometry.h"

#include <cstddef>

namespace hexmarch::scene {
namespace {

template <class T>
QByteArray bytes_of(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(T))};
}

}  // namespace

MeshGeometry::MeshGeometry() {
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(Vertex, color), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv0), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, uv1), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, extra), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
}

void MeshGeometry::setMesh(const Mesh& mesh) {
    if (empty_ && mesh.indices.empty()) return;
    empty_ = mesh.indices.empty();
    // An empty buffer draws a warning, so an empty mesh is hidden and keeps its old one.
    if (!empty_) {
        Vec3 low = mesh.vertices.front().position;
        Vec3 high = low;
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 at = vertex.position;
            low = {std::min(low.x(), at.x()), std::min(low.y(), at.y()), std::min(low.z(), at.z())};
            high = {std::max(high.x(), at.x()), std::max(high.y(), at.y()),
                    std::max(high.z(), at.z())};
        }
        setVertexData(bytes_of(mesh.vertices));
        setIndexData(bytes_of(mesh.indices));
        setBounds(low, high);
        update();
    }
    emit changed();
}

}  // namespace hexmarch::scene
