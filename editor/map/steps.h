#pragma once

// The steps that draw one tile. A chunk runs each step on all its tiles before the next step,
// because decals are stacked in the order they are made.

#include <span>

#include "editor/map/patch.h"

namespace hexmarch::scene {

/// What a chunk is drawn into: one mesh for each material.
struct Canvas {
    Detail detail{};
    Mesh ground;
    Mesh rough_ground;  ///< The ground mesh with only every other point.
    Mesh decals;
    Mesh props;
    Mesh borders;

    template <class T>
    T by_detail(T close, T middle, T distant) const {
        return detail == Detail::close ? close : detail == Detail::middle ? middle : distant;
    }
};

void draw_ground(Canvas& canvas, const Patch& patch);
void draw_mountain(Canvas& canvas, const Patch& patch);
/// The cut face of the world, where the tile lies at its edge.
void draw_rim(Canvas& canvas, const Patch& patch);
/// Pools, silt and ice.
void draw_wetland(Canvas& canvas, const Patch& patch);
void draw_fields(Canvas& canvas, const Patch& patch);
/// The trodden earth of cities, camps and improvements.
void draw_yard(Canvas& canvas, const Patch& patch);
void draw_river_banks(Canvas& canvas, const Patch& patch);
void draw_rivers(Canvas& canvas, const Patch& patch);
void draw_road_beds(Canvas& canvas, const Patch& patch);
void draw_roads(Canvas& canvas, const Patch& patch);
void draw_plants(Canvas& canvas, const Patch& patch);
void draw_natural_wonder(Canvas& canvas, const Patch& patch);
void draw_works(Canvas& canvas, const Patch& patch);
void draw_settlement(Canvas& canvas, const Patch& patch);
/// Wonders, and other buildings that have a model.
void draw_monuments(Canvas& canvas, const Patch& patch);
void draw_flat_ground(Canvas& canvas, const Patch& patch);
/// A line for the shore, which in the strategic view has no beach.
void draw_coast(Canvas& canvas, const Patch& patch);
/// Draws the symbols that replace all 3D models in the strategic view.
void draw_symbols(Canvas& canvas, const Patch& patch);
/// Tints the tile in its owner's colour, when tiles are too small for borders to show ownership.
void draw_territory(Canvas& canvas, const Patch& patch);

/// Drawn for a whole block of tiles at once, from the outline of each territory.
void draw_borders(Canvas& canvas, std::span<const Patch> patches);

}  // namespace hexmarch::scene
