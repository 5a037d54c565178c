#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <QImage>
#include <QMargins>
#include <QRectF>

#include "core/model/game_state.h"
#include "editor/map/overlays.h"

namespace hexmarch {

/// A picture laid over the map for tracing.
struct TracedPicture {
    QImage image;  ///< Null for no picture.
    double opacity = 1;
    QRectF place;  ///< In the units of `Grid::centre`. Empty means the whole map.
};

/// Everything that a mode puts on the map. A mode hands over a whole value at every move of the
/// pointer, so the large parts are shared: the map does not look into one that it already shows.
struct MapContent {
    std::shared_ptr<const GameState> state;  ///< Null leaves the land as it was.
    /// Per tile: 0 unexplored, 1 remembered, 2 in sight. Null or empty shows everything.
    std::shared_ptr<const std::vector<std::uint8_t>> fog;
    std::shared_ptr<const HeatMap> heat;
    /// What `MapLayer::yields` shows on each tile. Null gives what the land yields by nature.
    std::shared_ptr<const std::vector<Yields>> yields;

    std::vector<Tile> cursor;  ///< The tiles under a brush, which are outlined.
    bool refused = false;      ///< The brush cannot act there.
    Tile selected_tile;
    UnitId selected_unit;  ///< The unit and its flag are ringed.
    std::map<Highlight, std::vector<Tile>> highlights;
    Emphasis emphasis = Emphasis::none;
    std::vector<Arrow> arrows;
    std::vector<Link> links;
    std::vector<TileNote> notes;
    std::vector<CityTurns> city_turns;
    std::map<CityId, int> city_strengths;  ///< For their banners.
    TracedPicture tracing;
    /// What panels cover of the map's edges. The camera brings tiles into the rest.
    QMargins covered;
};

/// Makes one of the shared parts of a `MapContent`.
template <class Part>
std::shared_ptr<const Part> sharedPart(Part part) {
    return std::make_shared<const Part>(std::move(part));
}

}  // namespace hexmarch
