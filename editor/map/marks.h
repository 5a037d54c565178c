#pragma once

#include "editor/map/camera.h"
#include "editor/map/map_view.h"
#include "editor/map/sprites.h"

namespace hexmarch::scene {

/// The markers that the window puts on the map. Tiles that are not on the map are ignored.
struct Marks {
    std::vector<Tile> cursor;
    bool refused = false;
    Tile selected;
    UnitId selected_unit;
    Emphasis emphasis{};
    std::vector<Arrow> arrows;
    std::vector<Link> links;
    std::vector<TileNote> notes;
    std::vector<Yields> yields;
    std::vector<CityTurns> city_turns;
    std::map<CityId, int> city_strengths;
};

/// The marks follow the height field but are painted flat over the world, so that nothing hides
/// them and moving the cursor does not draw the world again.
std::vector<Sprite> paint_marks(const Marks& marks, const Landscape& land, const Camera& camera,
                                qreal pixel_ratio);

}  // namespace hexmarch::scene
