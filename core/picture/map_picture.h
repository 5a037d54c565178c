#pragma once

#include "core/model/game_state.h"
#include "core/picture/picture.h"

namespace hexmarch::picture {

/// Where a map lies in a picture of a given width.
class MapFrame {
public:
    MapFrame(const Grid& grid, int width);

    int width() const { return width_; }
    int height() const { return height_; }
    /// Pixels from a tile's centre to its corners.
    double radius() const { return radius_; }

    Point to_pixel(Point place) const {
        return {(place.x - origin_.x) * radius_, (place.y - origin_.y) * radius_};
    }
    Point to_map(Point pixel) const {
        return {pixel.x / radius_ + origin_.x, pixel.y / radius_ + origin_.y};
    }

private:
    Point origin_;
    double radius_;
    int width_;
    int height_;
};

/// The whole map from above, `width` pixels across, with nothing hidden by fog. Resources and units
/// are left out where the tiles are too small to show them. Refuses a picture past the limits.
Result<Picture> draw_map(const GameState& state, int width);

/// The map as large as fits in a box, which must be within the limits.
Picture thumbnail(const GameState& state, int width, int height);

}  // namespace hexmarch::picture
