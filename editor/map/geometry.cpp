#include "editor/map/geometry.h"

#include <cstddef>
#include <cstring>

namespace hexmarch::scene {

int PackedMesh::stride() const {
    return fields_ == Fields::all ? sizeof(Vertex) : offsetof(Vertex, uv1);
}

void PackedMesh::setMesh(const Mesh& mesh) {
    if (empty() && mesh.indices.empty()) return;
    const int size = stride();
    vertices_ = QByteArray(qsizetype(mesh.vertices.size()) * size, Qt::Uninitialized);
    indices_ = QByteArray(reinterpret_cast<const char*>(mesh.indices.data()),
                          qsizetype(mesh.indices.size() * sizeof(std::uint32_t)));
    low_ = high_ = mesh.vertices.empty() ? Vec3() : mesh.vertices.front().position;
    char* next = vertices_.data();
    for (const Vertex& vertex : mesh.vertices) {
        std::memcpy(std::exchange(next, next + size), &vertex, size);
        const Vec3 at = vertex.position;
        low_ = {std::min(low_.x(), at.x()), std::min(low_.y(), at.y()), std::min(low_.z(), at.z())};
        high_ = {std::max(high_.x(), at.x()), std::max(high_.y(), at.y()),
                 std::max(high_.z(), at.z())};
    }
    emit changed();
}

void PackedMesh::copyTo(QQuick3DGeometry& geometry) const {
    using Attribute = QQuick3DGeometry::Attribute;
    constexpr std::array<std::pair<Attribute::Semantic, int>, 5> fields{
        {{Attribute::PositionSemantic, offsetof(Vertex, position)},
         {Attribute::ColorSemantic, offsetof(Vertex, color)},
         {Attribute::TexCoord0Semantic, offsetof(Vertex, uv0)},
         {Attribute::TexCoord1Semantic, offsetof(Vertex, uv1)},
         {Attribute::NormalSemantic, offsetof(Vertex, extra)}}};
    geometry.clear();
    geometry.setStride(stride());
    for (const auto& [semantic, offset] : fields) {
        if (offset < stride()) geometry.addAttribute(semantic, offset, Attribute::F32Type);
    }
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry.setVertexData(vertices_);
    geometry.setIndexData(indices_);
    geometry.setBounds(low_, high_);
}

MeshGeometry::MeshGeometry(QQuick3DObject* parent) : QQuick3DGeometry(parent) {
    // Qt divides by the stride even if the geometry is not drawn, so it must not be zero.
    setStride(sizeof(Vertex));
}

void MeshGeometry::setSource(PackedMesh* source) {
    if (source_) source_->disconnect(this);
    source_ = source;
    if (source) connect(source, &PackedMesh::changed, this, &MeshGeometry::follow);
    follow();
    emit sourceChanged();
}

void MeshGeometry::follow() {
    // An empty buffer causes a warning, so the model is hidden instead.
    if (!source_ || source_->empty()) return;
    source_->copyTo(*this);
    update();
}

QSSGRenderGraphObject* MeshGeometry::updateSpatialNode(QSSGRenderGraphObject* node) {
    // Qt signals the model here while drawing the new mesh, which would request another frame.
    QSignalBlocker quiet(this);
    if (!node) quiet.unblock();
    return QQuick3DGeometry::updateSpatialNode(node);
}

}  // namespace hexmarch::scene
