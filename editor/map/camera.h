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
    Vec2 target;            ///< The place at the middle of the screen,
    float scale = 40;       ///< and how many pixels a hex radius is wide there.
    bool overhead = false;  ///< Straight down, whatever the tilt.
    float tilt = 40;        ///< Degrees from straight down, when close.
    QRectF crop;            ///< The part of the viewport that is drawn; empty for all of it.

    /// Degrees from straight down. The camera rights itself as it draws back.
    float lean() const { return overhead ? 0 : tilt * smoothstep(5, 28, scale); }
    float distance() const { return focal_length() / scale; }
    Vec3 eye() const { return lifted(target, 0) - forward() * distance(); }
    Detail detail() const;
    QRectF drawn() const { return crop.isEmpty() ? QRectF({}, viewport) : crop; }
    /// What is drawn, on a plane one unit before the eye, with y running down.
    QRectF frustum() const;

    QPointF project(Vec3 position) const;
    /// Where the line of sight through a pixel is at that height.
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
    /// Brings the target back over the map, or back round it if it wraps.
    void limit_target(const Grid& grid);

private:
    float focal_length() const;
    Vec3 forward() const;
    Vec3 upward() const;
};

/// The tiles' centres, with room for their corners.
QRectF bounds_of(const Grid& grid);

/// The columns and rows of the tiles that may show in `area`. On a wrapped map the columns run on
/// past the seam.
QRect tiles_in(const Grid& grid, const QRectF& area);

/// Each column and row within `tiles` at which the tile is drawn. None for a tile of another map.
boost::container::small_vector<Coord, 2> copies_in(const Grid& grid, Tile tile, QRect tiles);

/// The tile's centre on the lap of a wrapped map that is nearest to `near`.
Vec2 centre_near(const Grid& grid, Tile tile, Vec2 near);

/// The first point of the height field on the line of sight through a pixel.
Vec3 pick(const Landscape& land, const Camera& camera, QPointF pixel);

}  // namespace hexmarch::scene
