#pragma once

#include <optional>

#include <QPointF>
#include <QRectF>
#include <QSizeF>

#include "editor/map/landscape.h"

namespace hexmarch::scene {

/// A perspective camera that always faces north. Screen positions are in logical pixels.
struct Camera {
    float field_of_view = 26;  ///< Degrees, top to bottom.

    QSizeF viewport{800, 600};
    Vec2 target;            ///< The map position at the centre of the screen.
    float scale = 40;       ///< Pixels per hex radius at the target.
    bool overhead = false;  ///< Looks straight down, regardless of `tilt`.
    float tilt = 40;        ///< Degrees from straight down, when close.
    QRectF crop;            ///< The part of the viewport that is drawn; empty for all of it.

    /// The actual tilt, in degrees from straight down. It decreases as the camera zooms out.
    float lean() const { return overhead ? 0 : tilt * smoothstep(5, 28, scale); }
    float distance() const { return focal_length() / scale; }
    Vec3 eye() const { return lifted(target, 0) - forward() * distance(); }
    Detail detail() const;
    QRectF drawn() const { return crop.isEmpty() ? QRectF({}, viewport) : crop; }
    /// The visible rectangle on a plane one unit in front of the eye, with y pointing down.
    QRectF frustum() const;

    QPointF project(Vec3 position) const;
    /// The map position at which the line of sight through `pixel` reaches `height`.
    Vec2 place_at(QPointF pixel, float height = 0) const;
    /// The bounds of all ground that may be in view.
    QRectF footprint() const;

    /// Moves so that `position` is drawn at `pixel`.
    void pin(Vec3 position, QPointF pixel) {
        target += flattened(position) - place_at(pixel, position.y());
    }
    void fit(const Grid& grid);
    /// Brings scale and tilt back within their limits.
    void limit_view(const Grid& grid);
    /// Moves the target back onto the map, wrapping it round if the map wraps.
    void limit_target(const Grid& grid);

private:
    float focal_length() const;
    Vec3 forward() const;
    Vec3 upward() const;
};

/// The bounding box of the tiles' centres, with a margin for their corners.
QRectF bounds_of(const Grid& grid);

/// The columns and rows of the tiles that may show in `area`. On a wrapped map the columns run on
/// past the seam.
QRect tiles_in(const Grid& grid, const QRectF& area);

/// Every column and row within `tiles` at which the tile is drawn. Empty for a tile of another map.
boost::container::small_vector<Coord, 2> copies_in(const Grid& grid, Tile tile, QRect tiles);

/// The tile's centre. On a wrapped map, that of the copy nearest to `near`.
Vec2 centre_near(const Grid& grid, Tile tile, Vec2 near);

/// The first point of the height field on the line of sight through a pixel.
Vec3 pick(const Landscape& land, const Camera& camera, QPointF pixel);

}  // namespace hexmarch::scene
