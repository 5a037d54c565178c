#include "editor/map/tracing.h"

namespace hexmarch::scene {
namespace {

/// The map as a rectangle with an equal cell for each tile.
QRectF cells_of(const Grid& grid) {
    const Vec2 cell = to_vec(grid.centre(Coord{2, 2})) / 2;
    const Vec2 origin = to_vec(grid.centre(Coord{1, 1})) / 2 - cell;
    return {origin.toPointF(),
            QSizeF(cell.x() * double(grid.width()), cell.y() * double(grid.height()))};
}

}  // namespace

Tracing::Tracing() {
    setFormat(RGBA8);
    setSize({1, 1});
    setTextureData(QByteArray(4, 0));
}

void Tracing::show(const Grid& grid, const QImage& picture, double opacity, const QRectF& place) {
    const float wanted = picture.isNull() ? 0 : float(std::clamp(opacity, 0.0, 1.0));
    if (picture.cacheKey() == picture_key_ && wanted == opacity_ && place == place_) return;
    if (picture.cacheKey() != picture_key_ && !picture.isNull()) upload(picture);
    picture_key_ = picture.cacheKey();
    opacity_ = wanted;
    place_ = place;
    cover(grid);
}

void Tracing::upload(const QImage& picture) {
    constexpr QSize largest(2048, 2048);
    const QImage texels = picture
                              .scaled(picture.size().boundedTo(largest), Qt::IgnoreAspectRatio,
                                      Qt::SmoothTransformation)
                              .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    setSize(texels.size());
    setTextureData({reinterpret_cast<const char*>(texels.constBits()), texels.sizeInBytes()});
}

void Tracing::cover(const Grid& grid) {
    Mesh mesh;
    if (opacity_ > 0 && grid.size() > 0) {
        const QRectF area = place_.isEmpty() ? cells_of(grid) : place_;
        const Vec2 size(float(area.width()), float(area.height()));
        const int laps = grid.wraps() ? 3 : 0;
        for (int lap = -laps; lap <= laps; ++lap) {
            const std::uint32_t first = mesh.next();
            for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
                const Vec2 place =
                    Vec2(area.topLeft() + QPointF(lap * grid.lap_width(), 0)) + corner * size;
                mesh.vertices.push_back({lifted(place, 0), Rgba(1, 1, 1, 1) * opacity_, corner});
            }
            mesh.fan(first);
        }
    }
    sheet_.setMesh(mesh);
}

}  // namespace hexmarch::scene
